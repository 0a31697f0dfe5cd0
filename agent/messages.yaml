# What the store, the accounts and the audit say to a person.

role.physician: {zh: 医师, en: physician}
role.pharmacist: {zh: 药师, en: pharmacist}
role.administrator: {zh: 管理员, en: administrator}
forbidden: {zh: "此操作需要{roles}权限。", en: "This needs the role of {roles}."}

unusable_folder: {zh: "无法建立文件夹 {path}：{cause}。", en: "The folder {path} cannot be made: {cause}."}
in_use:
  zh: "辨证正在使用 {path}。请先退出程序再试；没有任何改动。"
  en: "bianzheng is running on {path}. Stop it and try again; nothing was changed."
being_replaced:
  zh: "{path} 正在恢复或升级，请稍后再试。"
  en: "{path} is being restored or upgraded. Try again when that has ended."
restore_unfinished:
  zh: "{path} 的恢复被中断。请再运行一次 bianzheng restore；原有文件在 backups 文件夹中。"
  en: "A restore of {path} was interrupted. Run `bianzheng restore` again; the former files are in its backups folder."
database_busy:
  zh: "另一个程序长时间占用数据库 {path}，本次内容未保存，请重试。"
  en: "Another program is holding the database {path}. Nothing was saved; try again."
disk_full:
  zh: "磁盘已满（{path}），本次内容未保存，已有记录完好。请腾出空间后重试。"
  en: "The disk is full ({path}). This was not saved, and earlier records are safe. Free some space and try again."
disk_failed:
  zh: "无法读写 {path}（{cause}）：磁盘可能已满、只读或有故障。本次内容未保存。"
  en: "{path} cannot be read or written ({cause}): the disk may be full, read-only or failing. This was not saved."
database_failed:
  zh: "数据库 {path} 无法使用（{cause}），没有任何改动。"
  en: "The database {path} cannot be used ({cause}). Nothing was changed."
database_damaged:
  zh: "数据库 {path} 已损坏（{cause}），不会再向其写入。请退出程序，用 bianzheng restore 恢复备份。"
  en: "The database {path} is damaged ({cause}), and will not be written to. Stop the app and put a backup in place with `bianzheng restore`."
database_missing:
  zh: "数据库 {path} 丢失或为空，但此处曾有记录。请用 bianzheng restore 恢复备份；若要从头开始，请移走 {head}。"
  en: "The database {path} is missing or empty, though records were kept here. Use `bianzheng restore`; or, to begin afresh, move {head} away."
database_newer:
  zh: "{path} 由更新的版本写成（格式 {found}，本版本支持到 {known}），未作改动。请升级辨证。"
  en: "{path} is from a newer release (format {found}; this one knows up to {known}), and was left untouched. Upgrade bianzheng."
visit_damaged:
  zh: "就诊 {visit} 的记录已损坏，无法自动恢复。请新建就诊，并请管理员运行 bianzheng audit verify。"
  en: "The record of visit {visit} is damaged and cannot be mended here. Open a new visit, and ask an administrator to run `bianzheng audit verify`."
rolled_back:
  zh: "本次就诊保存的状态已损坏，已回退到第 {kept} 条消息之后。其后的 {count} 条消息不再生效，请核对并重新输入；处方须重新签字。"
  en: "This visit's stored state was damaged, so it went back to just after message {kept}. The {count} that followed no longer count: check them and enter them again. A prescription must be signed again."
exists:
  zh: "{path} 已存在。请另取文件名，或加 --overwrite。"
  en: "{path} already exists. Name another file, or add --overwrite."
own_file:
  zh: "{path} 是数据文件夹中的文件，不能覆盖。"
  en: "{path} is one of the data folder's own files, and may not be replaced."
no_backup: {zh: "{path} 处没有备份。", en: "There is no backup at {path}."}
bad_backup:
  zh: "{path} 不是辨证的备份，或已损坏。没有任何改动。"
  en: "{path} is not a bianzheng backup, or is damaged. Nothing was changed."

not_signed_in:
  zh: "请先登录。"
  en: "Sign in, or send a token as `Authorization: Bearer TOKEN`."
wrong_password: {zh: 用户名或密码不正确。, en: The name or the password is wrong.}
throttled: {zh: "尝试次数过多，请 {seconds} 秒后再试。", en: "Too many tries. Wait {seconds} seconds."}
weak_password:
  zh: "密码须为 {least} 至 {most} 个字符，且至少含 4 种不同字符。"
  en: "A password needs {least} to {most} characters, at least 4 of them different."
invalid_name:
  zh: "用户名至多 {most} 个字符，可用文字、数字和 . _ - @，不能有空格，也不能是 local。"
  en: "A name has up to {most} letters, digits and . _ - @, with no space, and cannot be `local`."
label_too_long: {zh: "姓名或备注至多 {most} 个字符。", en: "A full name or a label may have at most {most} characters."}
invalid_role:
  zh: "请至少选择一个角色：医师、药师或管理员。"
  en: "Give at least one role: physician, pharmacist or administrator."
account_exists: {zh: "已有账号 {name}。", en: "There already is an account named {name}."}
no_such_account: {zh: "没有账号 {name}。", en: "There is no account named {name}."}
account_disabled: {zh: "账号 {name} 已停用。", en: "The account {name} is disabled."}
no_such_token: {zh: 没有这个令牌。, en: "No token has this id; `bianzheng users list` shows them."}
invalid_heir:
  zh: "就诊只能移交给另一位未停用的医师。"
  en: "Visits can only be handed to another physician, whose account is enabled."

problem.event_changed: {zh: 事件与其哈希不符：被改动过。, en: The event does not match its hash, so it was changed.}
problem.events_removed: {zh: "此处缺少 {count} 个事件。", en: "{count} event(s) are missing from here on."}
problem.tail_cut:
  zh: 链头所记的事件不在数据库中：末尾被截去或改写。
  en: The event that the chain's head names is not in the database, so the tail was cut off or rewritten.
problem.history_rewritten:
  zh: 备份所记的最后一个事件不在链中：此前的记录被改写，或恢复过更早的备份。
  en: The backup's last event is not in the chain, so history was rewritten or an older backup was restored.
problem.head_missing:
  zh: 链头文件 audit.head 丢失或损坏，无法确认末尾完整。
  en: The chain's head (audit.head) is missing or damaged, so a cut-off tail would not show.
problem.head_lost:
  zh: 此时链头文件已丢失，此前的末尾可能被截去。
  en: The chain's head was missing at this point, so a tail may have been cut off before it.
problem.accounts_altered:
  zh: 账号或令牌在程序之外被改动过。
  en: The accounts or tokens were changed outside the program.
problem.no_events: {zh: 存有此就诊的记录，却没有它的事件。, en: "This visit has a stored row, and no events."}
problem.state_changed:
  zh: 就诊状态被改动或删除，与最后一个事件不符。
  en: The visit's stored state was changed or removed, and does not match its last event.
problem.snapshot_changed:
  zh: "第 {turn} 轮的快照被改动、删除或添加。"
  en: "The snapshot of turn {turn} was changed, removed or added."
problem.conclusion_differs: {zh: 结论不能由所存矩阵重新得出。, en: The conclusion does not follow from its stored matrix.}
problem.phase_jump: {zh: 阶段改变了，却没有对应的转换。, en: The phase changed without a transition to account for it.}
problem.unreviewed: {zh: 开方之后既未审核，也未中止。, en: A prescription was followed by neither a review nor an abort.}
problem.left_collect:
  zh: 信息不足且未经强制推进，却离开了采集阶段。
  en: The visit left COLLECT while incomplete, and was not forced to.
problem.prescribed_in_emergency:
  zh: 急症尚未确认处理就开了方。
  en: A prescription was made while an emergency stood unacknowledged.
problem.unreadable: {zh: "{cause}", en: "{cause}"}

passwords_differ: {zh: 两次输入的新密码不一致。, en: The two new passwords differ.}
no_accounts:
  zh: 尚未建立账号。在本机使用无需登录；要从别处访问，请先用 bianzheng users add 建立账号。
  en: There are no accounts yet. None is needed on this machine; to come from elsewhere, make one with `bianzheng users add`.
needs_accounts:
  zh: 向其他机器提供服务须先建立账号：bianzheng users add 用户名 --role physician
  en: "Serving other machines needs accounts. Make one first: bianzheng users add NAME --role physician"
no_tls:
  zh: 未启用 TLS，密码和病历在网络上明文传输。请用 --tls-certificate 和 --tls-key，或 HTTPS 代理。
  en: Without TLS, passwords and notes cross the network unencrypted. Use --tls-certificate and --tls-key, or an HTTPS proxy.
invalid_tls:
  zh: "无法使用 TLS 证书 {certificate} 和私钥 {key}（{cause}）。两者须为配对的 PEM 文件，私钥不设口令。"
  en: "The TLS certificate {certificate} and key {key} cannot be used ({cause}). They must be PEM files that match, the key without a passphrase."
already_running:
  zh: "辨证已在 {address} 运行，使用 {path}。要换端口，请先退出它。"
  en: "bianzheng is already running on {path}, at {address}. Stop it before starting on another port."
