# Finding patients, and return visits.
search: {zh: 按姓名、病历号或日期（如 2026-03-08）查找, en: "Find by name, record number or date (2026-03-08)"}
none: {zh: 没有找到就诊记录。, en: No visit was found.}
column.date: {zh: 时间, en: Time}
column.name: {zh: 姓名, en: Name}
column.number: {zh: 病历号, en: Record no.}
column.complaints: {zh: 主要症状, en: Complaints}
column.phase: {zh: 阶段, en: Phase}
open: {zh: 打开, en: Open}
return: {zh: 复诊, en: Return visit}
last: {zh: "上次 {date}：", en: "Last seen {date}:"}
open_last: {zh: 查看上次记录, en: Open that visit}
progress.better: {zh: 好转, en: better}
progress.same: {zh: 如前, en: same}
progress.worse: {zh: 加重, en: worse}
progress.gone: {zh: 消失, en: gone}
unmarked: {zh: 未标的症状仍按“有”参与辨证。, en: A complaint that is not marked still counts as present.}
repeat: {zh: 守方, en: Repeat it}
adjust: {zh: 原方加减：去木香，加丹参15g, en: "Repeat with changes: remove Mu Xiang, add Dan Shen 15g"}
change: {zh: "改方：{formula}", en: "Change to {formula}"}
since: {zh: 较上次, en: Change}
new_row: {zh: 新, en: new}
