# The words by which a language model's text is checked.
source: [project]

# The model has run past its answer into its training text. All from here on is dropped.
leaks: ["<|im_start|>", "<|im_end|>", "<|endoftext|>", "<|user|>", "<|assistant|>", "<|eot_id|>",
        "<｜User｜>", "</s>", "[INST]", "\nHuman:", "\nUser:", "\nuser\n", "\nAssistant:",
        "### Instruction", "\n用户：", "http://", "https://", 版权所有, 未经授权, 转载请注明, 本文来源,
        责任编辑, 点击查看, 扫码关注, 关注公众号, 上一篇, 下一篇, 阅读全文]

# Reasoning scores one sixth for each dimension that it touches.
dimensions:
  examinations: [四诊, 望诊, 闻诊, 问诊, 切诊, 主症, 兼症, 主诉]
  principles: [八纲, 表里, 寒热, 虚实, 阴阳, 表证, 里证, 虚证, 实证, 寒证, 热证]
  tongue: [舌, 苔]
  pulse: [脉]
  comparison: [鉴别, 排除, 不支持, 不符, 相比, 而非, 不考虑]
  terminology: [病机, 病位, 病性, 证候, 气血, 脏腑, 津液, 经络, 气机]

# A line that starts with one of these and a colon states a conclusion.
conclusions: [最终答案, 最终结论, 最终证型, 最终证候, 辨证结论, 答案, 结论]

# Doses come from the pack alone, so a sentence of the model's that gives an amount is withheld.
numerals: 一二两三四五六七八九十百半几
weights: [克, 毫克, 钱, 两, 斤, 枚, 勺, 匙]
unless_before: 者年月周天日个次声侧虚
units: [g, mg, ml, gram, grams, 毫升, 片, 粒, 丸]
