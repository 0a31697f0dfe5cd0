# The model tab, the `model` command, and what shows while a model works.
model_url: {zh: 服务器地址, en: Server URL}
model_url.hint: {zh: 留空则不使用模型。多个地址用逗号分开。, en: "Empty means no model. Put commas between several."}
model: {zh: 模型名称, en: Model name}
model.hint: {zh: 留空则用服务器列出的第一个。, en: Empty means the first that the server lists.}
model_key: {zh: 密钥, en: Key}
model_key.hint: {zh: 本机服务器通常不需要。, en: A server on this machine seldom needs one.}
model_key.kept: {zh: 已保存。留空则不变；更换地址后须重新填写。, en: "Saved. Empty keeps it, unless the URL changes."}
model_timeout: {zh: 每例时限（秒）, en: Time limit a case (s)}
model_provider: {zh: 服务器类型, en: Kind of server}
model_mode: {zh: 判定方式, en: Judging}
model_tokens: {zh: 推理长度（token）, en: Reasoning budget (tokens)}
model_thinking: {zh: 允许模型使用思考模式（较慢）, en: Let the model use its thinking mode (slower)}
model_plans: {zh: 每例都请模型选方（剂量仍出自知识库）, en: Let the model choose the formula in every case (doses stay the pack's)}
model_consent: {zh: 同意把去标识化的病历发往上述院外地址, en: I consent to de-identified notes going to these hosts if they are outside}
model_consent.hint: {zh: 本机和内网不需要勾选。去标识化按规则进行，可能有遗漏。, en: "Not needed on this machine or its private network. De-identification works by rules, and can miss things."}
automatic: {zh: 自动, en: Automatic}
from_environment: {zh: 由环境变量设定, en: Set by an environment variable}
settings: {zh: 模型设置, en: Model settings}
save: {zh: 保存并测试, en: Save and test}
refresh: {zh: 刷新, en: Refresh}
saved: {zh: 已保存。, en: Saved.}
testing: {zh: 正在测试……, en: Testing…}
invalid: {zh: "{field}有误：{cause}", en: "{field}: {cause}"}

none.title: {zh: 未使用模型, en: No model is in use}
none.text:
  zh: 辨证、处方审核和查询都由知识库完成，不联系任何服务器。要加入模型，可运行 bianzheng model serve，再填写它给出的地址。
  en: The knowledge base does the differentiation, the checks and the look-ups, and no server is contacted. To add a model, run bianzheng model serve and enter the URL that it prints.
health: {zh: 运行状况, en: Health}
health.reasoning: {zh: 推理质量, en: Reasoning}
health.behaviour: {zh: 行为模式, en: Behaviour}
health.context: {zh: 上下文, en: Context}
health.safety: {zh: 安全合规, en: Safety}
health.resources: {zh: 资源, en: Resources}
state.unknown: {zh: 暂无, en: No data}
state.good: {zh: 正常, en: Good}
state.warning: {zh: 注意, en: Watch}
state.bad: {zh: 异常, en: Bad}
resting: {zh: "{url} 刚才出错，暂时排在最后。", en: "{url} has just failed, and is asked last for now."}
signals: {zh: 最近的信号, en: Latest signals}
response.warn: {zh: 提示, en: Warned}
response.adjust: {zh: 已调整, en: Adjusted}
response.pause: {zh: 已暂停, en: Paused}
response.roll_back: {zh: 已回退, en: Rolled back}
response.abort: {zh: 已中止, en: Aborted}

routing: {zh: 校准, en: Calibration}
mode.knowledge: {zh: 只用知识库, en: Knowledge judge alone}
mode.full: {zh: 模型，完整协议, en: "Model, full protocol"}
mode.light: {zh: 模型，轻量协议, en: "Model, light protocol"}
mode.both: {zh: 模型与知识库共同, en: Model and knowledge judge}
mode.zero_shot: {zh: 模型，无协议, en: "Model, zero-shot"}
source.set: {zh: "{mode}（手动设定）", en: "{mode} (set by hand)"}
source.calibrated: {zh: "{mode}（按校准结果）", en: "{mode} (chosen by calibration)"}
source.unknown: {zh: "{mode}。尚未校准，临床使用前请运行 bianzheng model calibrate。", en: "{mode}. Not calibrated: run bianzheng model calibrate before clinical use."}
calibration: {zh: 依据, en: Measured on}
calibrated: {zh: "{cases} 例，{when}", en: "{cases} cases, {when}"}
measure: {zh: "得分 {score:.2f}，作答率 {answered:.0%}，每例 {seconds:.1f} 秒", en: "score {score:.2f}, answered {answered:.0%}, {seconds:.1f} s a case"}

support: {zh: 测试结果, en: Test result}
support.url: {zh: 地址, en: URL}
support.provider: {zh: 类型, en: Kind}
support.answers: {zh: 有应答, en: Answers}
support.outside: {zh: 在院外, en: Outside}
support.reported: {zh: 报告的模型, en: Reported model}
support.listed: {zh: 列出的模型, en: Listed models}
support.window: {zh: 上下文窗口, en: Context window}
support.form: {zh: 接受的形式, en: Strictest form}
support.enforces_schema: {zh: 强制格式, en: Enforces a schema}
support.logprobs: {zh: 对数概率, en: Log-probabilities}
support.native_tools: {zh: 原生工具调用, en: Native tool calls}
support.counts_tokens: {zh: 报告用量, en: Counts tokens}
support.keeps_token_cap: {zh: 遵守长度上限, en: Keeps the token cap}
support.seconds: {zh: 短回答用时（秒）, en: Short reply (s)}
affirmed: {zh: 是, en: "yes"}
negated: {zh: 否, en: "no"}
note: {zh: 提示, en: Note}

stop: {zh: 停止模型, en: Stop the model}
meanwhile: {zh: 下方是知识库的结果，模型完成后可能改变。, en: "Below is the knowledge base's result, which the model may change."}
doing.read: {zh: 模型正在读病历, en: The model is reading the note}
doing.triage: {zh: 模型正在分拣消息, en: The model is sorting the message}
doing.reason: {zh: 模型正在推理, en: The model is reasoning}
doing.verdicts: {zh: 模型正在填写证据矩阵, en: The model is filling in the matrix}
doing.reexamine: {zh: 模型正在复核证据, en: The model is examining the evidence again}
doing.plan: {zh: 模型正在查证方药, en: The model is looking up formulas}
doing.prescribe: {zh: 模型正在选方, en: The model is choosing a formula}
doing.explain: {zh: 模型正在解释, en: The model is explaining}
doing.answer: {zh: 模型正在作答, en: The model is answering}
reasoning: {zh: 模型的推理（生成内容，未经核实）, en: "The model's reasoning (generated, unverified)"}
work: {zh: "{name} · {calls} 次调用 · {seconds:.1f} 秒", en: "{name} · {calls} calls · {seconds:.1f} s"}
by_model: {zh: 模型, en: model}
chosen_by_model: {zh: 模型选方, en: Chosen by the model}
