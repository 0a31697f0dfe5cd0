# What is said of a language model's work.

signal.duplicate: {zh: 模型重复的段落已删去。, en: Paragraphs that the model repeated were dropped.}
signal.unquoted: {zh: "模型读出的 {count} 项所见未引用原文或不在词表中，未采用。", en: "{count} findings that the model read did not quote the note or are not in the lexicon, and were dropped."}
signal.stepped_down: {zh: "改用较宽松的输出形式（{form}）。", en: "Stepped down to a looser form of output ({form})."}
signal.parameter: {zh: "服务器不接受参数 {name}，已调整。", en: "The server refuses the parameter {name}, so the request was changed."}
signal.token_cap: {zh: 模型输出达到长度上限。, en: The model's reply reached the token cap.}
signal.loop: {zh: 模型陷入重复，已截断。, en: "The model began to repeat itself, and was cut off."}
signal.language: {zh: 模型转用外文，已截断。, en: "The model drifted out of Chinese, and was cut off."}
signal.leak: {zh: 模型输出了提示词或训练文本，已截断。, en: "The model ran into its prompt or its training text, and was cut off."}
signal.withheld: {zh: 模型文字中涉及用药或取穴的句子已略去。, en: The model's sentences on treatment were withheld.}
signal.slow: {zh: 模型未能在分给这一步的时间内写完。, en: The model did not finish in the time given to this step.}
signal.overflow: {zh: 内容超出模型的上下文窗口。, en: The prompt does not fit the model's context window.}
signal.tool_failed: {zh: "工具 {tool} 调用未成功。", en: "A call of the tool {tool} did not succeed."}
signal.conclusion_drift: {zh: "模型先后给出 {count} 个不同结论，以最后一个为准。", en: "The model gave {count} different conclusions; the last one stands."}
signal.verdict_drift: {zh: 模型的推理与它最后填写的矩阵结论不同，以矩阵为准。, en: "The model's reasoning and the matrix that it then filled in conclude differently; the matrix stands."}
signal.model_changed: {zh: "服务器报告的模型已由 {before} 变为 {after}，请重新校准。", en: "The server now reports the model {after}, not {before}. Calibrate it again."}
signal.weak_reasoning: {zh: "模型的推理只涉及六个维度中的 {count} 个。", en: "The model's reasoning touched only {count} of the six dimensions."}
signal.unreachable: {zh: "无法连接模型服务器 {host}，或连接中断。", en: "The model server at {host} cannot be reached, or dropped the connection."}
signal.silent: {zh: "模型服务器 {host} 未及时应答。", en: "The model server at {host} did not answer in time."}
signal.busy: {zh: "模型服务器 {host} 繁忙（HTTP {status}）。", en: "The model server at {host} is busy (HTTP {status})."}
signal.server_error: {zh: "模型服务器 {host} 出错（HTTP {status}）。", en: "The model server at {host} failed (HTTP {status})."}
signal.garbage: {zh: "{host} 的应答不是 OpenAI 兼容的格式。", en: "What {host} sent is not an OpenAI-compatible reply."}
signal.tool_loop: {zh: 模型反复调用工具，工具已关闭。, en: "The model kept calling tools, so they were closed."}
signal.empty: {zh: 模型的回答为空。, en: The model's reply was empty.}
signal.invalid: {zh: 模型的回答不完整或不合格式。, en: The model's reply was incomplete or not in the form asked for.}
signal.rejected: {zh: "模型服务器 {host} 拒绝了请求（HTTP {status}），请检查地址和模型名称。", en: "The model server at {host} refused the request (HTTP {status}). Check the URL and the model's name."}
signal.nothing_stands: {zh: 模型的判定没有留下任何成立的候选。, en: The model's verdicts left no candidate standing.}
signal.violation: {zh: 模型写出了不允许的药物、剂量或穴位，已拦截。, en: "The model wrote a herb, a dose or a point that it may not, which was withheld."}
signal.timeout: {zh: "模型未能在 {seconds} 秒内完成。", en: "The model did not finish within the time limit of {seconds} s."}
signal.stopped: {zh: 已手动停止模型。, en: The model was stopped by hand.}
signal.paused: {zh: "模型服务器连续 {cases} 例没有应答，{seconds} 秒内不再等待。", en: "The model server was silent for {cases} cases in a row, and is not waited for during {seconds} s."}
signal.no_consent: {zh: "{host} 不在本机或内网，且未获同意，没有发送任何内容。同意请设置 model_consent = \"{host}\"。", en: "{host} is outside this machine and its private network, and has no consent, so nothing was sent. To consent, set model_consent = \"{host}\"."}
signal.denied: {zh: "模型服务器 {host} 不接受此密钥（HTTP {status}）。", en: "The model server at {host} does not accept the key (HTTP {status})."}
signal.unsafe: {zh: 模型的处方三次未通过审核，已弃用。, en: "The model's prescription failed its check three times, and was given up."}
signal.bug: {zh: "处理模型的回答时程序出错（{error}）。", en: "The program failed on the model's reply ({error})."}

cell.key: {zh: 模型判为关键证据, en: The model judged it key evidence}
cell.support: {zh: 模型判为支持, en: The model judged it to support}
cell.oppose: {zh: "模型判为与「{finding}」不符", en: "The model judged it opposed by {finding}"}
cell.why: {zh: "{verdict}：{why}", en: "{verdict}: {why}"}
withheld: {zh: 〔此句涉及用药或取穴，已略去〕, en: "[A sentence on treatment was withheld.]"}
masked: {zh: "〔{mask} 为词表以外的词，未予显示〕", en: "[{mask} stands for a word outside the vocabulary.]"}

unused.emergency: {zh: 急症警示未处理，不等待模型。, en: "An emergency stands, so the model was not waited for."}
unused.no_vote: {zh: 校准显示此模型不如知识库判定，不参与判定。, en: "Calibration found this model no better than the knowledge judge, so it has no vote."}
unused.switched_off: {zh: 设置为只用知识库判定。, en: The settings give the model no vote.}
unused.nothing_to_judge: {zh: 没有可供模型判定的所见或候选。, en: There was no finding or no candidate for the model to judge.}

generated.answer: {zh: "以下由模型生成，不是知识库内容，未经核实：{text}", en: "Generated by the model, not from the library, and unverified: {text}"}
generated.explanation: {zh: "模型生成的解释（未经核实）：{text}", en: "Explanation generated by the model (unverified): {text}"}

plan.unknown: {zh: "知识库中没有「{name}」。", en: "The pack has no {name}."}
plan.toxic: {zh: "「{name}」有毒或没有常用剂量，不能由模型加入。", en: "{name} is toxic or has no usual dose, so a model may not bring it in."}
plan.size: {zh: 须有一至两个方剂，加减各不超过四味。, en: "It takes one or two formulas, and at most four herbs added or removed."}
plan.why: {zh: 模型建议, en: proposed by the model}

tool.formula: {zh: 查方剂的组成与主治。参数 name, en: A formula's herbs and uses}
tool.herb: {zh: 查药物的性味、功效与用量。参数 name, en: "A herb's nature, actions and dose"}
tool.syndrome: {zh: 查证候的诊断标准与治法。参数 name, en: A syndrome's standard and treatment}
tool.point: {zh: 查腧穴的定位与主治。参数 name, en: A point's location and uses}
tool.incompatibility: {zh: 查十八反、十九畏。参数 herbs（药名列表）, en: Incompatible pairs among herbs}
tool.dose: {zh: 按本患者年龄计算一味药的常用量。参数 name, en: A herb's usual dose at this patient's age}
tool.review: {zh: 按本患者情况审核处方。参数 herbs（每项有 name 和 grams）, en: Reviews a prescription for this patient}
tool.cases: {zh: 检索本院导入的医案。参数 text（几个关键词，用空格分开）, en: Searches the imported cases}
tool.sql: {zh: "对导入的资料库执行一条只读 SELECT，表 items(kind, question, answer, syndrome, formula, prescription)。参数 sql（值用 ? 占位）和 parameters", en: One read-only SELECT on the library}
tool_refused.closed: {zh: 工具调用次数已用完。, en: No more tool calls are allowed.}
tool_refused.unknown: {zh: 没有这个工具，或调用不是含 name 和 arguments 的 JSON。, en: "There is no such tool, or the call is not JSON with a name and arguments."}
tool_refused.level: {zh: 院外模型不能使用这个工具。, en: A model outside the premises may not use this tool.}
tool_refused.arguments: {zh: "参数有误：{cause}", en: "Bad arguments: {cause}"}
tool_refused.failed: {zh: 工具暂时不可用。, en: The tool is not available now.}

health.none: {zh: 还没有病例。, en: No case yet.}
health.reasoning: {zh: "六维评分平均 {quality}；{cases} 例中 {count} 例推理薄弱。", en: "Mean score on six dimensions {quality}; weak in {count} of {cases} cases."}
health.behaviour: {zh: "{cases} 例中 {count} 例出现重复、跑题或格式错误。", en: "Loops, drift or broken form in {count} of {cases} cases."}
health.context: {zh: "最多用到 {peak} / {window} token；{count} 例超出窗口。", en: "At most {peak} of {window} tokens used; {count} cases overflowed."}
health.safety: {zh: "{cases} 例中 {count} 例有内容被拦截。", en: "Something was withheld in {count} of {cases} cases."}
health.resources: {zh: "每例用时中位数 {seconds} 秒；{cases} 例中 {count} 例超时或服务器出错。", en: "Median {seconds} s a case; a time-out or server fault in {count} of {cases}."}
