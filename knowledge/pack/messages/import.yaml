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
