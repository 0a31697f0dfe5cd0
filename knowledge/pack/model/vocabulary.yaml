# What a language model's own text may hold. It may use the pack's words, everyday Chinese and the
# words below; any other is masked. Model-written.
source: [project]

# A sentence with one of these gives a treatment, and is withheld whatever it names.
giving: [服, 服用, 口服, 内服, 冲服, 煎服, 吞服, 含服, 送服, 顿服, 温服, 饮用, 食用, 可吃, 多吃, 可以吃, 建议吃, 可喝, 多喝, 可以喝, 建议喝,
  泡水, 泡酒, 代茶, 水煎, 煎煮, 煮水, 外敷, 外用, 外涂, 贴敷, 熏洗, 注射,
  可用, 宜用, 当用, 应用, 方用, 药用, 改用, 加用, 合用, 重用, 选用, 试用, 使用, 常用, 可以用, 建议用, 考虑用,
  方选, 可选, 宜选, 首选, 可加, 酌加, 宜加, 再加, 加入, 加减, 化裁, 可予, 宜予, 予以, 给予, 可配, 配伍, 配以, 佐以, 主之, 推荐, 处方,
  针刺, 可刺, 点刺, 刺, 扎针, 艾灸, 灸, 取穴, 选穴, 配穴, 主穴, 可取, 宜取, 按揉, 按摩, 点按,
  take, taking, drink, brew, boil, decoct, add, adding, try, apply, administer, prescribe, prescribed, prescribing,
  recommend, recommended, needle, needling, moxa, massage, dose, doses, dosage, gram, grams, ounce, ounces,
  treat with, treated with, treat it with, can use, may use, should use, be used]

# Outside a known word, one of these ends the name of a remedy that the pack does not have.
heads: [汤, 丸, 散, 丹, 膏, 饮, 煎, 露, 片, 锭, 栓, 饮子, 糖浆, 滴眼液, 喷雾剂, 胶囊, 颗粒, 冲剂, 合剂, 口服液, 注射液, 穴, 草, 花, 藤, 根, 叶, 参, 芝, 莲, 仁,
  decoction, pill, pills, powder, capsule, capsules, granules, tincture, elixir, tablet, tablets, grass, flower, vine, radix]

words: [合参, 参合, 舌根, 根部, 苔根, 无根, 有根, 不仁, 昏花, 饮邪, 饮停, 饮证, 停饮, 水饮, 寒饮, 痰饮, 为饮, 成饮, 欲饮, 喜饮, 多饮, 冷饮, 热饮,
  引饮, 饮冷, 饮水, 饮酒, 耗散, 宣散, 疏散, 外散, 不散, 涣散, 布散, 发散, 消散, 聚散, 脉散, 煎熬, 煎灼, 刺痛, 针刺样, 如针刺, 如刺, 芒刺, 点刺舌,
  一片, 片状, 片刻, 片面, 成片, 胸片, 饮片, 血栓, 栓塞, 范畴, 天癸, 仪器, 刺激, 衣服, 舒服, 穴位, 腧穴, 太阳穴, 中草药, 草药, 汤剂, 汤药, 八纲, 四诊, 病机, 病位, 病性, 证候, 主症, 兼症, 舌象, 脉象, 中医]

characters: 证候象征属系乃故则致见示案例型位机诊纲因果本标素体质状态者其之所及与均皆尚亦未无非源司职权濡煦摄纳布输藏府主窍华志液度性期史程点项条类图式法理论医药师患身手青纹制势责熄烁羁旬效力光酒夏冬

english: >-
  a able abnormal about above absence absent accompany according account accumulate accumulation across act action
  active activity actual acupoint acupressure acupuncture acute addition additional adequate adult advice advise
  affect after again against age ago agree aim all allow almost alone along already also alternative although always
  am among amount an analyse analysis analyze ancient and another answer any anything appear appearance approach
  appropriate are area argue arise around as ask aspect assess assessment associate assume at attention available
  avoid aware away back bad balance base basic basis be became because become been before began begin behind being
  believe belong below benefit beside best better between beyond body book both branch brief bring broad but by call
  came can candidate cannot care careful carry case category cause central centre center certain chain chance change
  channel character characteristic check chief child children china chinese choice choose chosen chronic circulation
  classic classical clear clinic clinical clinician close combination combine come common compare comparison
  compatible complain complaint complete complex concept concern conclude conclusion condition confirm conflict
  connect consider consistent constitution consult consultation contain context continue contradict contrary contrast
  contribute control core correct correspond could course create criteria cup cupping current damage data day decide
  decrease deep define definition degree depend deplete describe description despite detail determine develop device
  diagnose diagnosis diagnostic did diet differ difference different differential differentiate differentiation
  difficult direct discuss disease disharmony disorder distinct distinguish disturb disturbance do doctor does doesn
  don done doubt down due duration during dynasty dysfunction each early easy effect effective eight either element
  else emotion emotional end energy enough entire especially essential establish etc even ever every evidence evident
  exact examination examine example except exclude exist expect experience explain explanation express extent external
  fact factor fail failure fall false familiar far favor favour feature feel felt female few field fifth final find
  finding first fit five flow focus follow food for form formula found four fourth frequent from full function
  fundamental further gave general generate get give given go goes good got govern gradual great group grow guide had
  hallmark hand happen hard harm harmony has have he health healthy help hence her herb herbal here high him his
  history hold hospital hour house how however human i idea identify identity if illness imbalance impair imply
  importance important improve in include incompatible inconsistent increase indeed indicate indication indicator
  influence information initial injure injury inner inquiry inside instance instead insufficient interior internal
  into involve irrelevant is isn issue it item its itself judge judgement judgment just keep kept key kind knew know
  knowledge known lack large last late lead least leave led left less let level library life light like likely limit
  line link list literature little ll local locate location logic long look lose loss lost low made main maintain
  major make male man manifest manifestation many mark match material matrix matter may maybe me mean meaning measure
  mechanism medical medication medicine meet men mention mere meridian method middle might mild mind minor miss mix
  model moderate modern moment month more moreover most move movement much multiple must my name natural nature near
  necessary need negative neither never new next no non none nor normal not note nothing notice nourish nourishment
  now number observation observe obvious occur of off offer often okay old on once one only onset open oppose opposite
  option or order organ origin original other otherwise our out outside over overall overlap own pair part partial
  particular pass past pathogen pathogenesis pathogenic pathological pathology patient pattern people per perhaps
  period persist persistent person pharmacist phase physical physician picture place plain plausible please plus point
  poor positive possibility possible potential practice practitioner precise predominant prefer presence present
  presentation pressure prevent previous primary principle prior probable probably problem process produce
  professional progress prolong prominent promote proper property prove provide purpose put qualified quality
  question quick quite raise range rare rather re reach read real reason reasonable recent recognise recognize record
  reduce refer reference reflect regard region regular regulate reject relate relation relationship relative relevant
  reliable relief relieve rely remain remedy report represent require research resemble respond response responsible
  rest restore result reveal review right rise risk role root rule run safe safety said same say school science
  scientific second secondary see seek seem seen sense separate serious serve set several severe severity share she
  short should show shown side sign significant similar simple simply since single site situation six slight slow
  small so sole some someone something sometimes soon sorry sort source speak special specific stage stand standard
  start state stay stem step still stimulate stop store stress strong structure study subject substance such suction
  suffer sufficient suggest suit suitable summary support suppose sure surface symptom syndrome system task tcm
  technique tell tend term test text than that the their them themselves then theory therapy there thereby therefore
  these they thing think third this those though thought three through throughout thus time to today together too
  tool top total toward towards tradition traditional transform transformation transport transportation treat
  treatment trigger true turn two type typical unable uncertain unclear under underlie underlying understand unknown
  unless unlike unlikely unrelated unsure until up upon upper us use used useful user usual usually valid value
  various vary ve verify versus very via view visible visit vital vs wait want was way we weak weaken week weigh well
  went were what when where whereas whether which while who whole whom whose why wide will with within without woman
  women word work world worse worsen would write written wrong year yes yet you young your zang fu
  alt ast bmi bp crp ct ecg hb hp mmhg mmol mri kg cm wbc
