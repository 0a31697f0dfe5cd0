# Figures that the papers report, each with the cases that it was measured on.

# The falsification protocol paper, table 2. The last two are the benchmark paper's, as it quotes them.
tcmeval-sdt:
  - {arm: {zh: Qwen3-4B 零样本, en: Qwen3-4B zero-shot}, pathogenesis: 0.455, syndrome: 0.481, split: &train {zh: 训练集 200 例, en: "Train, 200 cases"}}
  - {arm: {zh: Qwen3-4B + 协议, en: Qwen3-4B + protocol}, pathogenesis: 0.335, syndrome: 0.365, split: *train}
  - {arm: {zh: Qwen3-32B 零样本, en: Qwen3-32B zero-shot}, pathogenesis: 0.523, syndrome: 0.551, split: *train}
  - {arm: {zh: Qwen3-32B + 协议, en: Qwen3-32B + protocol}, pathogenesis: 0.411, syndrome: 0.464, split: *train}
  - {arm: {zh: DeepSeek-V4-Flash 零样本, en: DeepSeek-V4-Flash zero-shot}, pathogenesis: 0.212, syndrome: 0.289, split: *train}
  - {arm: {zh: DeepSeek-V4-Flash + 协议, en: DeepSeek-V4-Flash + protocol}, pathogenesis: 0.482, syndrome: 0.556, split: *train}
  - {arm: {zh: Kimi K3 零样本, en: Kimi K3 zero-shot}, pathogenesis: 0.556, syndrome: 0.496, split: *train}
  - {arm: {zh: Kimi K3 + 协议, en: Kimi K3 + protocol}, pathogenesis: 0.524, syndrome: 0.576, split: *train}
  - {arm: {zh: Gemini 1.5 Pro 零样本, en: Gemini 1.5 Pro zero-shot}, syndrome: 0.475, split: &subset {zh: 随机 50 例, en: 50 random cases}}
  - {arm: {zh: ChatGLM-130B 零样本, en: ChatGLM-130B zero-shot}, pathogenesis: 0.532, split: *subset}

# The ClinConsensus paper's abstract, at k = 10.
clinconsensus:
  - {arm: {zh: 11 个模型中最高, en: Highest of 11 models}, rubric_accuracy: 52.1, cacs: 32.9, split: &all {zh: 全部 2500 例（公开的只有 900 例低难度）, en: "All 2,500 cases (only the 900 easiest are public)"}}
  - {arm: {zh: 11 个模型中最低, en: Lowest of 11 models}, rubric_accuracy: 39.6, cacs: 17.8, split: *all}

# The falsification protocol paper, section 5.6: DeepSeek-V4-Flash, three samples.
premises:
  - {arm: {zh: DeepSeek-V4-Flash 正确前提, en: "DeepSeek-V4-Flash, correct premises"}, accuracy: 0.944, k_acc: 0.986, recall: null, false_positive_rate: null, mcc: null, split: &maths {zh: 243 题, en: 243 problems}}
  - {arm: {zh: DeepSeek-V4-Flash 错误前提, en: "DeepSeek-V4-Flash, false premises"}, accuracy: 0.925, k_acc: 0.947, split: *maths}
  - {arm: {zh: DeepSeek-V4-Flash 错误前提 + 提醒, en: "DeepSeek-V4-Flash, warned"}, accuracy: 0.937, k_acc: 0.960, split: *maths}
  - {arm: {zh: DeepSeek-V4-Flash + 协议, en: DeepSeek-V4-Flash + protocol}, accuracy: 0.979, k_acc: 0.996, recall: 0.898, false_positive_rate: 0.068, mcc: 0.543, split: *maths}
