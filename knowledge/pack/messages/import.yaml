# What reading and importing a file can say.
in_file: {zh: "{file}：{cause}", en: "{file}: {cause}"}
at_line: {zh: "第 {line} 行：{cause}", en: "line {line}: {cause}"}
at_sheet_line: {zh: "工作表“{sheet}”第 {line} 行：{cause}", en: "sheet {sheet}, line {line}: {cause}"}

# The whole file.
unreadable_file: {zh: "无法读取（{cause}）。", en: "it cannot be read ({cause})."}
too_large: {zh: "内容有 {size} MB，上限为 {limit} MB，请拆成几个文件。", en: "it holds {size} MB and the limit is {limit} MB. Split it into several files."}
old_office: {zh: 这是旧版或加密的 Office 文件，请另存为不带密码的 .xlsx 或 .docx。, en: "it is an old or encrypted Office file. Save it as .xlsx or .docx, without a password."}
pdf: {zh: 不能读取 PDF，请另存为 Word 或文本。, en: a PDF cannot be read. Save it as Word or text.}
damaged_file: {zh: 文件已损坏，请重新保存。, en: the file is damaged. Save it again.}
unknown_format: {zh: 不能读取这种格式。, en: this format cannot be read.}
unreadable_encoding: {zh: "第 {line} 行不是 {encoding} 文本，请另存为 UTF-8。", en: "line {line} is not {encoding} text. Save the file as UTF-8."}
row_too_long: {zh: "第 {line} 行超过 {limit} 个字符。", en: "line {line} is over {limit} characters."}
open_quote: {zh: "第 {line} 行的引号没有闭合。", en: "a quotation mark in line {line} is never closed."}
broken_json: {zh: "第 {line} 行不是有效的 JSON（{cause}）。", en: "line {line} is not valid JSON ({cause})."}
cut_short: {zh: "文件在第 {line} 行中断，列表没有结束。", en: "the file stops at line {line}, before its list ends."}

# One row.
not_json: {zh: "不是有效的 JSON（{cause}）。", en: "it is not valid JSON ({cause})."}
not_an_object: {zh: 不是一个 JSON 对象。, en: it is not a JSON object.}
column_twice: {zh: "有两列都叫“{column}”。", en: "two columns are named {column}."}
too_many_cells: {zh: "有 {cells} 格，表头只有 {columns} 列；含分隔符的文字须加引号。", en: "it has {cells} cells under {columns} columns. Put quotation marks around text that holds the separator."}
no_question: {zh: 问题是空的。, en: the question is empty.}
no_answer: {zh: 答案是空的。, en: the answer is empty.}
no_note: {zh: 病情是空的。, en: the case has no note.}
no_text: {zh: 正文是空的。, en: the text is empty.}
unknown_keys: {zh: "没有可识别的字段（{columns}）。", en: "none of its fields is known ({columns})."}
record_too_long: {zh: "有 {length} 个字符，一条记录的上限为 {limit}。", en: "it has {length} characters, and a record may have {limit}."}

# The import as a whole.
no_columns:
  zh: "认不出这些列：{columns}。问答需要“问题”和“答案”两列；医案需要“主诉”或“症状”，可带“证型”“处方”；书籍需要“正文”。"
  en: "these columns are not known: {columns}. Pairs need question and answer; cases need symptoms or note, and may have syndrome and prescription; a book needs text."
no_records: {zh: 没有可导入的内容。, en: it holds nothing to import.}
bad_rows:
  zh: "有 {count} 行无法读取，未导入任何内容。请改正后重试，或选择跳过这些行。\n{rows}"
  en: "Nothing was imported, since {count} row(s) cannot be read. Mend them, or choose to skip bad rows.\n{rows}"
busy: {zh: 另一次导入正在进行，请稍后再试。, en: Another import is running. Try again when it ends.}
shelf_failed: {zh: "资料库文件 {path} 无法使用（{cause}），未作任何更改。", en: "The library file {path} cannot be used ({cause}). Nothing was changed."}
no_source: {zh: "没有名为“{name}”的资料。", en: "There is no source named {name}."}
clause: {zh: "第{number}条", en: "clause {number}"}
field.disease: {zh: 疾病, en: Disease}
field.syndrome: {zh: 证型, en: Syndrome}
field.principle: {zh: 治法, en: Principle}
field.formula: {zh: 方剂, en: Formula}
field.prescription: {zh: 处方, en: Prescription}
