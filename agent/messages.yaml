# What the store, the accounts and the audit say to a person.

role.physician: {zh: 医师, en: physician}
role.pharmacist: {zh: 药师, en: pharmacist}
role.administrator: {zh: 管理员, en: administrator}
forbidden: {zh: "此操作需要{roles}权限。", en: "This needs the role of {roles}."}
