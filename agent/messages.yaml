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
  zh: "{path} 是数据文件夹中的文件，不能被备份覆盖。"
  en: "{path} is one of the data folder's own files, and a backup may not replace it."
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
