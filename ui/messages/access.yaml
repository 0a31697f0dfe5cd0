# Signing in, and the account shown in the page's header.
sign_in: {zh: 登录, en: Sign in}
sign_out: {zh: 退出, en: Sign out}
password: {zh: 修改密码, en: Change password}
field.username: {zh: 用户名, en: Name}
field.password: {zh: 密码, en: Password}
field.new: {zh: 新密码（至少 8 个字符）, en: New password (8 characters or more)}
field.again: {zh: 再输一次新密码, en: The new password again}
forgotten: {zh: 忘记密码请联系管理员重设。, en: An administrator can reset a forgotten password.}
back: {zh: 返回, en: Back}
expired:
  zh: 登录已失效。点此在新标签页重新登录，再回来继续；已输入的内容不会丢失。
  en: You are signed out. Click here to sign in in a new tab, then come back; what you typed is still here.
role.physician: {zh: 医师, en: physician}
role.pharmacist: {zh: 药师, en: pharmacist}
role.administrator: {zh: 管理员, en: administrator}
