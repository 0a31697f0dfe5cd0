# Prescriptions: on the page, on their own tab, and on paper.
paste: {zh: 处方原文, en: The prescription as written}
placeholder:
  zh: "粘贴处方，可连同年龄、孕产、过敏史和在用西药。\n例：女，32岁，孕10周。当归三钱，红花6g，赤白芍各10g"
  en: "Paste a prescription, with age, pregnancy, allergies and current drugs.\nFor example: female, 32, 10 weeks pregnant. Dang Gui 9g, Hong Hua 6g"
check: {zh: 审核, en: Check}
about.title: {zh: 审核哪些内容, en: What is checked}
about.text:
  zh: 十八反与十九畏、药典剂量、毒性与炮制、妊娠哺乳、年龄、过敏、肝肾功能和中西药相互作用。读不懂的内容不会判为通过。
  en: Incompatible pairs, pharmacopoeia doses, toxicity and processing, pregnancy and breastfeeding, age, allergies, liver and kidney disease, and herb-drug interactions. What cannot be read never passes.
pasted: {zh: 所贴处方, en: Pasted prescription}
as_typed: {zh: 原文, en: As typed}
read_as: {zh: 读作, en: Read as}
herb: {zh: 药名, en: Herb}
grams: {zh: 克, en: Grams}
note: {zh: 脚注, en: Footnote}
unknown: {zh: 未识别, en: not recognised}
verdict.pass: {zh: ✓ 审核通过, en: ✓ Passed}
verdict.review: {zh: △ 需复核, en: △ Needs review}
verdict.block: {zh: ✕ 已拦截, en: ✕ Blocked}
severity.review: {zh: △ 复核, en: △ Review}
severity.block: {zh: ✕ 拦截, en: ✕ Block}

prescription: {zh: 处方, en: Prescription}
own: {zh: 自拟方, en: Your own}
packets: {zh: "{count} 剂", en: "{count} packets"}
version: {zh: "第 {number} 版", en: "version {number}"}
draft: {zh: 草稿, en: Draft}
signed: {zh: "已签署：{author}", en: "Signed: {author}"}
others: {zh: 备选：, en: "Or:"}
change: {zh: 本版改动：, en: "Changed: "}
rejected: {zh: 未通过审核，已换方：, en: "Failed its check, and replaced: "}
overridden: {zh: 双签字　, en: "Signed again for "}
no_override: {zh: 这一拦截不能凭双签字放行，请修改处方。, en: No second signature can pass this block. Change the prescription.}
reason: {zh: "双签字理由：{herbs}", en: "Your reason for overriding: {herbs}"}
shorthand: {zh: 加减：去黄芩，加丹参15g，合二陈汤, en: "Edit: remove Huang Qin, add Dan Shen 15g"}
points: {zh: 针灸取穴, en: Acupoints}
copy_note: {zh: 复制病历, en: Copy note}
copy_herbs: {zh: 复制处方, en: Copy herbs}
print: {zh: 打印, en: Print}
signer: {zh: 医师姓名, en: Your name}
sign: {zh: 签署, en: Sign}
sign_again: {zh: 双签字, en: Sign again}
advice: {zh: 煎服法、忌口与复诊, en: "Preparation, diet and return"}
table: {zh: 用表格修改, en: Edit in a table}
table_hint: {zh: 清空一行即删去该药。, en: Empty a row to remove its herb.}
packet_count: {zh: 剂数, en: Packets}
save: {zh: 保存并审核, en: Save and check}

sheet.title: {zh: 中药饮片处方笺, en: Herbal prescription}
sheet.watermark: {zh: 草稿　不得调配, en: "DRAFT: do not dispense"}
sheet.number: {zh: 处方编号：, en: "No. "}
sheet.name: {zh: 姓名, en: Name}
sheet.sex: {zh: 性别, en: Sex}
sheet.age: {zh: 年龄, en: Age}
sheet.weight: {zh: 体重, en: Weight}
sheet.record: {zh: 病历号, en: Record}
sheet.department: {zh: 科别, en: Dept.}
sheet.payment: {zh: 费别, en: Payer}
sheet.date: {zh: 日期, en: Date}
sheet.diagnosis: {zh: 中医诊断, en: Diagnosis}
sheet.allergies: {zh: 过敏史, en: Allergies}
sheet.reason: {zh: 理由：, en: "Reason: "}
sheet.second_signature: {zh: 医师再次签名, en: Signed again}
sheet.end: {zh: （以下空白）, en: (End of prescription)}
sheet.physician: {zh: 医师, en: Physician}
sheet.seal: {zh: 签章, en: Seal}
sheet.amount: {zh: 药品金额, en: Amount}
sheet.reviewer: {zh: 审核, en: Reviewed}
sheet.dispenser: {zh: 调配, en: Prepared}
sheet.checker: {zh: 核对, en: Checked}
sheet.issuer: {zh: 发药, en: Issued}
