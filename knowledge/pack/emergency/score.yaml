# The net under the named rules, for wording that none of them knows. It is tried only when none
# fires, on the latest message. Each line of `points` counts once. Model-written, reviewed by no clinician.
name: concern
title: 描述提示可能为急症
en: The description suggests an emergency
action: 立即查看患者的意识、呼吸和生命体征，问清起病经过；不能排除急症者即转急诊。
action_en: Check alertness, breathing and vital signs now, and ask how it began. Transfer to emergency care unless an emergency is excluded.
source: [project]
when:
  - 及气|及心|及神|及血|及要处|变色|失能|失态|意外|吞服|急症状|危象 + !从容|在院
needs: 5
# Rounded from a logistic regression on the model-written test messages, then adjusted.
points:
  sudden: 4
  recent: 1
  severe: 2
  worse: 1
  constant: 3
  chronic|long + !sudden: -4
  及气: 3
  及心: 2
  及神: 3
  及血: 3
  2 of 及气|及心|及神|及血|及要处|半边|变色|失能|失态|程度|比喻|异变|意外|吞服: 1
  3 of 及气|及心|及神|及血|及要处|半边|变色|失能|失态|程度|比喻|异变|意外|吞服: 1
  半边: 2
  异变: 2
  意外|外伤|头部外伤|烧烫伤|触电: 4
  吞服|毒物暴露|已服毒药|接触过敏原: 3
  险词: 3
  高危|冠心病|糖尿病|抗凝|透析|肝病|免疫低下|哮喘|癌症|血栓风险: 2
  在孕|新产|幼婴: 2
  老年|年龄>=65: 2
  儿童: 1
  有热: 2
  呕吐: 1
  重象|危象: 2
  警征|欲倒|血压下降|单腿肿|双腿无力|毒品|戒断|厌世|托付|诀别|平喘药无效|毒性症状|流涎难咽|黏膜糜烂|异常哭闹|宫缩或流液|放射痛|黄疸: 4
  轻微: -5
  无碍: -5
  好转: -3
  惯常: -3
  求方: -3
  小病: -5
  局部病|经期|外感表证|胸壁痛|劳力性|痔|反流: -3
  证候语|卒中旧病|痴呆|不是病: -5
