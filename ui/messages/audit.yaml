# The audit, pharmacy and management tabs.
about.title: {zh: 就诊的审计记录, en: A visit's audit trail}
about.text:
  zh: 选择左侧的一次就诊，查看每条消息、阶段转换、更正、处方和签字的时间与操作人。打开时会重新核对哈希，并由所存矩阵重算结论。
  en: Pick a visit to see each message, change of phase, correction, prescription and signature, with its time and author. Its hashes are checked and its conclusions worked out again as it opens.
search: {zh: 姓名、病历号或日期, en: "Name, number or date"}
visit: {zh: "就诊 {id}", en: "Visit {id}"}
turn: {zh: "第 {number} 轮", en: "Turn {number}"}
intact: {zh: 核对无误, en: Verified}
faulty: {zh: 发现问题, en: Problems found}
checked: {zh: "事件 {events} · 重算结论 {conclusions}", en: "Events {events} · conclusions replayed {conclusions}"}
export: {zh: 导出完整记录, en: Export in full}
export_trajectory: {zh: 导出脱敏轨迹, en: Export de-identified}
cells: {zh: "矩阵：{rows} 个候选 · {judge} · 知识版本 {version}", en: "Matrix: {rows} candidates · {judge} · knowledge {version}"}
judge.knowledge: {zh: 知识库判定, en: knowledge judge}
judge.model: {zh: 模型判定, en: model judge}
judge.both: {zh: 知识库与模型共同判定, en: both judges}
author.local: {zh: 本机, en: this desktop}

kind.opened: {zh: 开始就诊, en: Opened}
kind.turn: {zh: 回复, en: Reply}
kind.transition: {zh: 阶段, en: Phase}
kind.snapshot: {zh: 快照, en: Snapshot}
kind.patient: {zh: 患者, en: Patient}
kind.return: {zh: 复诊, en: Return visit}
kind.progress: {zh: 转归, en: Progress}
kind.alarm: {zh: 急症警示, en: Emergency}
kind.acknowledgement: {zh: 急症处理, en: Acknowledged}
kind.correction: {zh: 更正, en: Correction}
kind.choice: {zh: 医师选定, en: Choice}
kind.judged_aside: {zh: 另行判定, en: Judged aside}
kind.model_call: {zh: 模型调用, en: Model call}
kind.model_signal: {zh: 模型信号, en: Model signal}
kind.tool_call: {zh: 工具调用, en: Tool call}
kind.prescription: {zh: 处方, en: Prescription}
kind.override: {zh: 双签字, en: Override}
kind.signature: {zh: 签字, en: Signature}
kind.signature_void: {zh: 签字失效, en: Signature void}
kind.rollback: {zh: 回退, en: Rollback}
kind.handed_over: {zh: 移交, en: Handed over}
kind.account: {zh: 账号, en: Account}
kind.signed_in: {zh: 登录, en: Signed in}
kind.sign_in_failed: {zh: 密码错误, en: Wrong password}
kind.exported: {zh: 导出, en: Export}
kind.backup: {zh: 备份, en: Backup}
kind.model_settings: {zh: 模型设置, en: Model settings}
kind.library_import: {zh: 导入资料, en: Import}
kind.library_removal: {zh: 移除资料, en: Source removed}
kind.library_edit: {zh: 本院修订, en: Local edit}
kind.restored: {zh: 恢复, en: Restore}

is.patient: {zh: "{name} {number}", en: "{name} {number}"}
is.return: {zh: "上次就诊 {previous:.8}", en: "After visit {previous:.8}"}
is.alarm: {zh: "{text}", en: "{text}"}
is.acknowledgement: {zh: "{note}", en: "{note}"}
is.correction: {zh: "撤回：{dropped}；加入：{added}", en: "Withdrawn: {dropped}; added: {added}"}
is.choice: {zh: "{syndromes}（系统结论：{system}）", en: "{syndromes} (the system's: {system})"}
is.prescription: {zh: "第 {version} 版：{herbs}", en: "Version {version}: {herbs}"}
is.signature: {zh: "{signer} 签署第 {version} 版", en: "{signer} signed version {version}"}
is.signature_void: {zh: "第 {version} 版", en: "Version {version}"}
is.override: {zh: "{issue} 理由：{reason}", en: "{issue} Reason: {reason}"}
is.rollback: {zh: "状态损坏，回退到第 {to} 轮", en: "The state was damaged, and went back to turn {to}"}
is.handed_over: {zh: "{owner} → {heir}", en: "{owner} → {heir}"}
is.signed_in: {zh: "{address}", en: "{address}"}
is.sign_in_failed: {zh: "{address}", en: "{address}"}
is.exported: {zh: "就诊 {of:.8}（{what}）", en: "Visit {of:.8} ({what})"}
is.library_edit: {zh: "第 {number} 次修订：{name}", en: "Edit {number}: {name}"}
is.backup: {zh: "{file}", en: "{file}"}
is.restored: {zh: "{backup:.19} UTC 的备份", en: "From the backup of {backup:.19} UTC"}

forced: {zh: "{move}（强制：{why}）", en: "{move} (forced: {why})"}
forced.clinician: {zh: 医师要求, en: the clinician asked}
forced.turn_limit: {zh: 追问已达上限, en: enough questions}
forced.timeout: {zh: 超时, en: time ran out}
forced.nothing_to_ask: {zh: 无可追问, en: nothing left to ask}
forced.already_planned: {zh: 已有方案, en: there already was a plan}

account.added: {zh: 新建, en: added}
account.changed: {zh: 修改, en: changed}
account.password: {zh: 改密码, en: new password}
account.disabled: {zh: 已停用, en: disabled}
account.enabled: {zh: 已启用, en: enabled}
account.token_issued: {zh: 发放令牌, en: token issued}
account.token_revoked: {zh: 收回令牌, en: token revoked}

pharmacy.search: {zh: 按姓名、病历号或处方号查找已签处方, en: "Find a signed prescription by name, record number or its own number"}
pharmacy.none: {zh: 没有已签署的处方。, en: No signed prescription was found.}
pharmacy.sheet: {zh: 处方笺, en: Open the sheet}
pharmacy.overridden: {zh: 双签字, en: Signed twice}

backups: {zh: 备份, en: Backups}
back_up: {zh: 立即备份, en: Back up now}
backed_up: {zh: "已备份到 {path}", en: "Backed up to {path}"}
last_backup: {zh: "上次备份：{time}", en: "Last backup: {time}"}
never_backed_up: {zh: 此文件夹中还没有备份。, en: There is no backup in this folder yet.}
about.backups:
  zh: "备份存于 {path}，内含患者资料，请另存一份到别的磁盘。恢复时先退出程序，再运行 bianzheng restore。"
  en: "Backups go to {path}. They hold patient data; keep a copy on another disk. To restore, stop the app and run bianzheng restore."
trail: {zh: 全部审计记录, en: The whole audit trail}
verify: {zh: 核对, en: Verify}
about.verify:
  zh: 核对整条哈希链、每次就诊的状态与快照，并重算全部结论。核对期间可照常接诊。
  en: Checks the whole chain and every visit's state and snapshots, and works out every conclusion again. Visits go on meanwhile.
verified:
  zh: "事件 {events} · 就诊 {visits} · 重算结论 {conclusions} · 回退 {rollbacks} · 问题 {problems}"
  en: "Events {events} · visits {visits} · conclusions replayed {conclusions} · rollbacks {rollbacks} · problems {problems}"
accounts: {zh: 账号, en: Accounts}
about.accounts:
  zh: 单机使用无需账号。要供科室多人使用，先在命令行建立第一个账号：
  en: "One desktop needs no accounts. To share it with a department, make the first one on the command line:"
full_name: {zh: 姓名（印在处方上）, en: "Full name, for prescriptions"}
reset_password: {zh: 重设密码（可不填）, en: New password (optional)}
save: {zh: 保存, en: Save}
add: {zh: 新建, en: Add}
disable: {zh: 停用, en: Disable}
enable: {zh: 启用, en: Enable}
saved: {zh: "已保存账号 {name}。", en: "The account {name} is saved."}
not_own_account:
  zh: 第一个账号须在命令行建立；也不能在这里停用自己或取消自己的管理员角色。
  en: The first account is made on the command line, and you cannot disable or demote yourself here.
clinic_events: {zh: 最近的系统事件, en: Recent events outside visits}
