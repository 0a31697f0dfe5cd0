# Thresholds and herb lists that the checks use. A herb's name covers its processed forms.
# Each herb's own range, toxicity grade and pregnancy rule are in ../herbs.
source: [review-notes]

child_under: 14
old_over: 70
# Under this many kilograms, a patient of unstated age may be a child.
child_weight: 40
# The ages at which a woman of unknown status may be pregnant.
fertile: [12, 50]
# The textbook's shares of an adult dose: newborn, infant, toddler, school age.
child_shares:
  - {under: 0.08, share: 0.167}
  - {under: 1, share: 0.333}
  - {under: 6, share: 0.5}
  - {under: 14, share: 0.667}
# A vital sign counts as a patient's state from this value up.
vitals: {systolic: 140, diastolic: 90, pulse: 101}

# Above its ceiling, one of these blocks; any other herb is reviewed.
strict:
  toxicity: [slight, toxic, severe]
  herbs: [麻黄, 细辛]
  source: [project]
# Forms that are drugs in their own right, and are not added to their parent's dose.
never_summed: [熟地黄, 制何首乌, 胆南星, 炮姜, 生姜汁, 鲜地黄, 生地黄炭, 荷叶炭, 荆芥炭, 大蓟炭]
# The key of a herb's `other_doses` that applies when it is marked fresh.
fresh_purpose: 鲜品

# They share their alkaloids, and must be boiled first.
aconites:
  herbs: [附子, 川乌, 制川乌, 草乌, 制草乌, 天雄, 关白附, 雪上一枝蒿, 草乌叶]
  source: [review-notes]
# The pharmacopoeia only cautions against these; blocking them is this project's policy.
banned_in_pregnancy:
  herbs: [红花, 桃仁]
  source: [project]
# No second signature lifts a block on these. Processed forms are not controlled.
controlled:
  herbs: [砒石, 砒霜, 水银, 斑蝥, 青娘虫, 红娘虫, 闹羊花, 雪上一枝蒿, 红升丹, 白降丹, 蟾酥, 洋金花, 红粉, 轻粉, 雄黄,
    生马钱子, 川乌, 草乌, 生附子, 生半夏, 生白附子, 天南星, 巴豆, 生甘遂, 狼毒, 藤黄, 千金子, 天仙子]
  but: [制川乌, 制草乌, 制天南星, 胆南星, 巴豆霜, 千金子霜]
  source: [toxic-drugs]

# Like the `strict` herbs, these are reviewed when a return visit continues them.
short_course:
  herbs: [何首乌, 千里光, 补骨脂, 白鲜皮, 大黄, 番泻叶, 芦荟]
  source: [memory]

# So many illnesses and drugs bear on these that a clause of the story which gave nothing is reviewed.
watched:
  toxicity: [toxic, severe]
  herbs: [麻黄, 细辛, 大黄, 水蛭, 川楝子, 木通, 丹参, 红花, 三七]
  but: [半夏]
  source: [memory]

# In an allergy these words do not name the herb that they name on a prescription.
not_allergens: [花粉, 酒, 醋, 蜜]
# Allergens that stand for several herbs. `stated` ones block; related ones are reviewed.
allergens:
  - {words: '虫类', stated: true, herbs: [全蝎, 蜈蚣, 地龙, 僵蚕, 蝉蜕, 水蛭, 土鳖虫, 虻虫, 九香虫, 蜂房, 斑蝥, 桑螵蛸, 蛴螬, 蜣螂, 鼠妇, 蝼蛄, 壁虎], source: [memory]}
  - {words: '地黄', stated: true, herbs: [生地黄, 熟地黄], source: [memory]}
  - {words: '蛇类', stated: true, herbs: [乌梢蛇, 蕲蛇, 金钱白花蛇, 蛇蜕], source: [memory]}
  - {words: '乌头类|乌头碱|aconit', stated: true, herbs: &aconites [附子, 川乌, 草乌, 天雄, 关白附, 雪上一枝蒿, 草乌叶], source: [memory]}
  - {words: '附[子片]|[川草]乌|乌头', herbs: *aconites, source: [memory]}
  - {words: '海鲜|海产|贝类|shellfish|seafood', herbs: [牡蛎, 海螵蛸, 蛤壳, 瓦楞子, 石决明, 珍珠母, 海马, 海龙], source: [memory]}
  - {words: '花粉|pollen', herbs: [蒲黄, 松花粉], source: [memory]}
  - {words: '碘|iodine', herbs: [海藻, 昆布], source: [memory]}
  - {words: '酒精|乙醇|alcohol', herbs: [黄酒], source: [memory]}
  - {words: '坚果|\bnuts?\b', herbs: [核桃仁, 桃仁, 苦杏仁, 甜杏仁, 松子仁], source: [memory]}
  - {words: '花生|peanut', herbs: [花生衣], source: [memory]}
  - {words: '小麦|麸质|gluten|wheat', herbs: [小麦, 浮小麦, 麦芽, 六神曲], source: [memory]}
  - {words: '汞|mercury', herbs: [朱砂, 轻粉, 红粉, 水银], source: [memory]}

# With one of these in the text, a patient of unstated sex may be pregnant.
pregnancy_words: '(?<![不避])孕(?![0-9]\s*产)|妊娠|[怀保安]胎|胎[动漏儿心]|有喜|身孕|停经|产[检前]|临产|待产|准妈|胚胎|孕囊|[唐糖]筛|恶阻|子[肿嗽晕痫淋悬]|害喜|[双多头二三]胎|胎位|怀[上了着]|[经事]\w{0,2}(?:推迟|未[至来潮行]|过期)|[经事]\w{0,2}没来|hcg|expecting|pregnan|gestation|trimester'
# With one of these, a patient of unstated age is a child or old.
age_words: '患儿|[婴幼小]儿|儿童|[男女][孩童婴]|宝宝|小学|老[年人翁妪]|高龄|老太|[七八九]十[有又]|今年(?:已经?)?[0-9七八九]|[退离]休|奶奶|爷爷|外[婆公]|姥[姥爷]|孙[子女]|孩子|娃|大[爷娘]|耄耋|古稀|[八九]旬|年事|年迈|幼儿园|学龄|年级|初[一二]|少[年儿女]|小朋友|小孩|[0-9]{2}年(?:[0-9]{1,2}月)?(?:[0-9]{1,2}日)?出?生|出生[日年于]|生于|生日|\bborn\b|\bdob\b|\b(?:child|infant|baby|toddler|boy|girl|elderly)\b'
# With one of these, the patient is older than the round figure that was read.
older_words: '[逾过超]\w?(?:70|七十|七旬)|(?:70|七十|七旬)岁?(?:[多余]|有余|开外|出头|以上|半)|古稀[有又]|[逾过]古稀|over 70'
# A syndrome as a note states it. The first group that matches is its name.
stated_syndrome: '(?:证属|证型|证候|辨证|辨为)[:为属 ]{0,3}([^\W\d]{2,12}(?:[,、][^\W\d]{4})?)|([^\W\d]{2,10})证(?![^\W\d])'
