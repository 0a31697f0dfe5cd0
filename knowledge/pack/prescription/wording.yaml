# The words of a prescription other than herb names. Text is matched in simplified, lower-case,
# half-width form. In a pattern, {n} stands for a number or a range of numbers.
source: [review-notes, memory]

digits: {零: 0, 〇: 0, 一: 1, 二: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9,
  壹: 1, 贰: 2, 叁: 3, 肆: 4, 伍: 5, 陆: 6, 柒: 7, 捌: 8, 玖: 9}
tens: {十: 10, 拾: 10, 廿: 20, 卅: 30, 百: 100, 佰: 100}
# Numbers that stand alone.
numbers: {两: 2, 半: 0.5, ½: 0.5, ¼: 0.25, ¾: 0.75, one: 1, once: 1, two: 2, twice: 2, three: 3, four: 4}
half: 半
point: 点
range_marks: ["-", "~", "—", "–", "〜", "至", "到", "to"]

# Grams in each unit. The old units are the mainland's round figures.
metric: {g: 1, 克: 1, 公克: 1, gm: 1, gms: 1, gram: 1, grams: 1, mg: 0.001, 毫克: 0.001, kg: 1000, 公斤: 1000, 千克: 1000}
traditional: {斤: 500, 两: 30, 钱: 3, 分: 0.3, 厘: 0.03, liang: 30, qian: 3, fen: 0.3}
# A Han 两 is read as anything from 3 to 15.6 g, so grams in brackets after one of these are believed.
approximate: [两, 斤]
days: {日: 1, 天: 1, 周: 7, 星期: 7, 月: 30, day: 1, days: 1, week: 7, weeks: 7}
volumes: [ml, 毫升, cc]
counts: [枚, 片, 条, 只, 个, 对, 粒, 颗, 根, 茎, 段, 寸, 张, 朵, 块, 支, 把, 撮, 匙, 勺, 杯, 盅, 具, 袋, 包, 丸, 瓶, 角, 大片, 大枚, 大个, 升, 尺, 握, 钱匕,
  piece, pieces, pcs, slice, slices]
# Not doses.
vague: [适量, 少许, 少量, 若干, 酌量, 等分, 等份, 等量, 数枚, 数片, 数条, 数只, 数个, 数粒, 数克]

# Phrases with figures in them, and directions. An earlier kind wins where two fit.
phrases:
  # Kept as written. So brief a 先煎 does not count as one for an aconite.
  footnote:
    - '先煎\s*(?:1?[0-9]|十?五|十)\s*分钟?'
    - '不?去[粗净根]?[皮心核节芦毛油壳尖刺足翅苗白木梗须脐头]{1,3}|不见火|连心'
  # The bare figures are not grams.
  odd_unit: ['单位\W{0,2}[为是]?\W?[钱两]|以[钱两]为单位']
  # Says nothing about the dose.
  filler:
    - '(?:不可|不能|不得|不宜|禁止|严禁|切勿|切忌|请勿|勿|禁|忌|不|非)(?:作|做|供)?(?:内服|口服|入口|外用|外洗|外敷)'
    - '(?:do not|not to be|never|not for) (?:swallow(?:ed)?|ingest(?:ed)?|(?:internal|oral|external) use)'
    - '/\s*(?:[日天剂]|d\b|day\b)(?!\s*{n})'
    - '少量(?=[多频分])'
    - '(?<=[煎煮熬泡])\s*{n}\s*分(?![钟次])'
  twice_a_day: ['[上早]午?[1一][剂付副帖贴],?[下晚]午?[1一][剂付副帖贴]|(?:早晚|昼夜|上下午|日夜)各\s*[1一]\s*[剂付副帖贴]']
  # Changes the dose, in a way that cannot be worked out.
  unclear:
    - '[>≥](?=\s*[0-9.]{1,6}\s*[g克])|(?<=[g克钱])以上'
    - '(?:每|[1一])次的?[剂用药]?量(?!\W{0,2}{n})'
    - '[数多几][剂付副帖贴](?!后)|每次[服进]?\s*{n}\s*包'
    - '{n}\s*[剂付副帖贴][, ]于?[1一][日天]内?[服喝吃]用?(?![\w ])'
    - '半[日天]的?[剂用药]?量'
    # A packet at a time of day may be one of several.
    - '(?:[早晚午晨]上?|睡前|[饭餐][前后]|每[餐顿])各?[服进]?\s*{n}\s*[剂付副帖贴]'
    # The list is cut short.
    - '(?<=[g克钱 ])(?:等(?![分份量待])|etc\b)(?=\W|$)|(?<=[g克钱) ])\.{3}\.{0,9}(?=\s*(?:$|。))|(?<=[药方余])(?:同前|同上|如前)|[下从余]略'
    - '{n}\s*个?(?:小时|h)\s*[服进]?\s*{n}\s*[剂付副帖贴]'
    - '{n}\s*[剂付副帖贴]\s*(?:同煎|合煎|并煎|顿服|一起|一次|同服)'
    - '(?:剂量|药量|用量|份量|分量|诸药|各药)?(?:加倍|翻倍|倍量|{n}倍)|早中晚各\s*[1一]\s*[剂付副帖贴]|double[d]?\b'
  packets_at_once: ['(?:[每1一]次(?:[服进用取]|口服|服用)?|每服)\s*{n}\s*[剂付副帖贴]']
  every_other_day: ['隔[日天]\s*[1一]\s*[剂付副帖贴]']
  # So many days, so many packets.
  days_packets:
    - '(?:每|{n}|(?<![今明昨次当即]))[日天](?:夜)?(?:水煎)?[服进用喝吃饮煎煮熬连要需须应可共内]{0,3}\s*{n}\s*[剂付副帖贴]'
    - '每[日天](?:剂数)?\s*:\s*{n}\s*[剂付副帖贴]|每[日天]剂数\s*:?\s*{n}'
    - '(?:一?昼夜|24小时内?)连?[服进]?\s*{n}\s*[剂付副帖贴]'
  # So many packets, so many days.
  packets_days:
    - '{n}\s*[剂付副帖贴]\s*(?:/|每)\s*(?:[日天]|d\b)(?!\s*[服]?\s*{n})'
    - '{n}\s*[剂付副帖贴][, ]?分?{n}\s*[日天]内?[服喝吃]完|{n}\s*[剂付副帖贴][1一][日天](?![服\s]*{n})'
    - '[1一]\s*[剂付副帖贴](?:药)?(?:分|服|吃|用|分服)\s*{n}\s*[日天]'
    - '{n}\s*(?:packets?|packs?|bags?|doses?)\s*(?:a day|per day|daily|/\s*day|/\s*d\b)'
  packets: ['(?:[x×*]\s*)?{n}\s*(?:[剂付副帖贴]|packets?\b|packs?\b|bags?\b|doses?\b)']
  # Intakes a day: of a day's amount, or of one that may be for each.
  divided: ['(?:每?[日天])?分(?:早晚|早中晚)?\s*{n}\s*[次服]']
  times:
    - '(?:每|[1一])?[日天](?:分|口服|服用|服)?\s*{n}\s*(?:次|服)'
    - '{n}\s*次\s*/\s*(?:[日天]|d\b)'
    - '{n}\s*(?:times\s*)?(?:a day|daily|per day)'
  once: ['\bqd\b|\bqn\b']
  at_one_go: ['(?:[1一]次性?)?顿服|(?<![日天])[1一]次性?(?=[冲吞送]服(?!\s*{n}))']
  twice: ['\bbid\b|早晚各\s*[1一]\s*次|早晚(?:分|温)*服']
  thrice: ['\btid\b|早中晚各\s*[1一]\s*次']
  per_intake: ['每次(?:口服|服用|服|用|取|冲服|吞服)?|每服|一次(?=\s*[0-9])']
  each_time: ['/\s*次|\beach time\b|\bper (?:intake|dose)\b']
  multiplier: ['[x×*]\s*{n}\s*[袋包]?']
  # A figure that is no dose.
  figure:
    - '{n}\s*(?:[mμu]?g|[mμu]?mol|i?u)\s*/\s*[dm]?l\b'
    - '{n}\s*个?半?\s*[余多]?\s*(?:周岁|岁|月龄|月|周|星期|天|日|年|次|小时|钟头|分钟|秒|度|°c?|%|mmhg|cm|mm|厘米|号|级|期|胎|煎|元|碗|°)'
    - '[0-9]{1,2}\s*味|{n}味(?=药|共|,)'
    - '{n}[ -]*(?:years?|yrs?|y|yo|y/o|months?|weeks?|wks?|days?|hours?|hrs?|h|minutes?|mins?|bpm)\b'
    - '[0-9]{2,4}\s*[/:]\s*[0-9]{2,3}(?:\s*mmhg)?(?!\s*[g克0-9])|[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}'
  # A wash is made of the whole list; a plain 外用 in a footnote speaks of one herb.
  wash: ['熏洗|薰洗|外洗|足浴|泡脚|泡足|浴足|坐浴|药浴|洗浴|擦洗|泡洗|浸洗|湿敷|熏蒸|洗患处|含漱|\b(?:external wash|foot ?bath|sitz bath|as a wash)\b']
  external: ['外用|外敷|外涂|外搽|外擦|调敷|贴敷|敷贴|热敷|热熨|敷脐|[敷涂搽擦]于?患[处部]|\b(?:for )?(?:external|topical)(?: use|ly)?(?: only)?\b']
  batch:
    - '共[研为轧捣碾打](?:为|成)?极?细?[末粉面]|[为制做成]{1,2}(?:水|蜜|水蜜|糊)?丸|[水蜜]泛?丸|丸剂|散剂|装胶囊|装入胶囊'
    - '膏方|收膏|熬膏|制膏|泡酒|浸酒|药酒|\b(?:made? into pills|grind together)\b'
  infused: ['(?:[开沸热]水)(?:泡服|冲泡|浸服)|(?:泡水)?代茶饮?|泡茶']
  oral: ['(?:水煎|煎汤|煎水)?(?:内服|口服|温服|分服|频服|饮服|热服|凉服)|[水]?煎服|\b(?:by mouth|orally|oral)\b|(?<![a-z] )\bpo\b']

# Words that steer the reading.
cues:
  each: [各, 各用, 各为, 各取, 各约, 均, 均为, 每味, 每味各, 各药, each, each of]
  heading: [处方, 方药, 药用, 方用, 用药, 拟方, 组成, 药物组成, 药物, 中药, 中药处方, 草药, 饮片, 方剂, 方, 予, 予以, 给予, 现予, 今予, 治予, 投, 拟, 拟用, 改用, 改予, 现用,
    现处方, 今处方, 本次处方, 处方如下, 方药如下, 如下, 具体用药, 整方, 另方, 开, 开了, 用, 加减, 加味, 化裁, rx, rp, r, prescription, prescribed, herbs, formula]
  add: [加, 加点, 加一点, 加些, 加一味, 再加点, 添, 补上, 故加, 并加, 遂加, 兼加, 配合, 佐以, 加用, 加入, 加上, 另加, 再加, 酌加, 可加, 增, 增加, 添加, 入, 合, 合用, 另, 另用, 另以, 配, add, plus]
  remove: [去, 拿掉, 撤, 撤掉, 取消, 别用, 不用了, 不要了, 去掉, 去除, 减, 减去, 减掉, 删, 删除, 删去, 停, 停用, 停服, 不用, 不要, remove, drop, delete, omit, stop, minus, without]
  avoid: [忌, 忌用, 忌服, 忌食, 禁用, 禁食, 勿用, 勿服, 避免, 慎用, 不宜用, 未用, avoid]
  past: [曾服, 曾用, 曾服用, 曾予, 曾投, 曾因服, 既往服, 既往服用, 既往用, 前医予, 前医用, 前医投, 外院予, 外院用, 服过, 用过, 吃过, 误服, previously took, previously on]
  taking: [服, 服用, 自服, 在服, 正服, 正在服, 正在服用, 现服, 长期服, 长期服用, 同时服, 同时服用, 常服, 常吃, taking, takes]
  allergy: [过敏, 过敏史, 药物过敏, 药物过敏史, 不耐受, allergy, allergies]
  previous: [上方, 前方, 原方, 守方, 守上方, 守前方, 守原方, 继服上方, 继用上方, 效不更方, 初诊方, 一诊方, 二诊方, previous prescription, same as before]
  visit: [二诊, 三诊, 四诊, 五诊, 六诊, 复诊, 再诊]
  change: [改, 降至, 降到, 降为, 提到, 调到, 调成, 减量到, 加量到, 改为, 改成, 改至, 加至, 加到, 增至, 增到, 增为, 增加到, 增加至, 加量至, 减至, 减到, 减为, 减量至, 调至, 调为, 调整为, 用至, 用到, to]
  swap: [换用, 易, 换, 换成, 换为, 替换为, with]
  pause: [和, 与, 及, 以及, 或, and, or]
  filler: [再, 也, 还, 就, 吧, 了, 一下, 帮我, 麻烦, 每剂, 每日, 每天, 为, 的, 是, 可, 需, 须, 宜, 取, 君, 臣, 佐, 使, 君药, 臣药, 佐药, 使药, 常法, 代煎, 机煎, 以, 即, 约, 重用, 用量, 剂量, 量, 计, 共, 对, 等, 为引, 引, 同, 将, 把, 请, 药名, 单位, 脚注, 序号, 用法, 备注, 水煎, 以下空白,
    of, about, change, set, increase, reduce, decrease, raise, lower, replace, swap, please]

# Each footnote, with the ways it is written.
footnotes:
  先煎: [先煎, 先下, 先煮, 先熬, 先入, 久煎, 久煮, 先, decoct first, decocted first, boil first, boiled first, cook first, pre-decoct, pre-decocted, pre-boil, pre-boiled, xian jian]
  后下: [后下, 后入, 后煎, 后放, add last, added last, add at the end, hou xia]
  包煎: [包煎, 布包, 布包煎, 纱布包, 包, in a bag, wrapped, bao jian]
  烊化: [烊化, 烊, 烊冲, 烊服, 溶化, 熔化, 化服, 化冲, melt, melted, melt in, dissolve, dissolved, yang hua]
  另煎: [另煎, 另炖, 单煎, 另包, 单包, decoct separately, boil apart]
  冲服: [冲服, 冲, 分冲, 吞服, 吞, 分吞, 送服, 调服, 研冲, 研吞, 研服, 冲入, as powder, swallowed, chong fu]
  研末: [粉, 细末, 细粉, 研末, 研粉, 研细, 研细末, 为末, 为细末, 打粉, 研, 轧细末, ground, powdered]
  入丸散: [入丸散, 入丸, 入散]
  兑服: [兑服, 兑入, 兑, 和服]
  打碎: [打碎, 捣碎, 打, 捣, 碎, 杵, 捣细, 轧细, 擘, 劈, 掰, 切, 切片, crushed]
  泡服: [泡服, 焗服]
  自备: [自备, 自加]
boil_first: 先煎
add_last: 后下
ground: 研末
# Footnotes that mean the herb is swallowed whole.
swallowed: [冲服, 研末, 入丸散]
# The footnote that the program writes for a herb that is not taken by mouth.
external_note: 外用

# What a stretch of other words is.
prose:
  # The name of a formula or a made-up medicine.
  title: '(?:.{2}(?:汤|散|丸|饮|饮子|丹|方|膏|胶囊|口服液|合剂)|..(?<![水久先另包同再头武文火机代])煎| (?:tang|san|wan|yin|decoction))(?P<varied>加减|加味|化裁|治之|主之| jia jian)?$'
  no_title: '每[剂付次日天]药?[水煎]?煎$|[加兑]水.?煎$|[煎服成]汤$|代茶饮$|[这该此本处]个?方$|[为成]\w?[丸散膏]$|[冷热]饮$'
  # About the patient or the illness.
  narrative: '^[男女]性?$|^[男女][性,]|患者|患儿|病人|孕|妊娠|哺乳|绝经|月经|产后|过敏|[史证症病炎癌瘤型]$|主诉|诊断|辨证|治法|治则|治以|治宜|证属|舌[质体淡红暗紫胖苔尖边绛象]|苔[薄白黄厚腻少]|^脉|性别|年龄|姓名|体重|血压|否认|既往|功能|\b(?:male|female|man|woman|patient|old|age|aged|pregnan\w+|allerg\w+|history|breastfeeding|lactating|taking|takes|on)\b'
  # How to boil, take or trim it, and advice.
  directions: '[服煎煮剂忌嘱]|饭[前后]|餐[前后]|睡前|空腹|早晚|每[日天晚]|取汁|[加以泡]水|浸泡|开水|温水|清水|[文武]火|饮食|休息|疗程|注意|保暖|^(?:[益补养健温清疏活化祛利理滋和止安通散解宣降润渗燥平息熄行除消泻凉固敛柔舒调镇软开豁助生][气血阴阳脾肾肝肺心胃中热寒湿痰瘀风水神络经表毒结痛咳逆肠火窍喘汗食精筋坚卫营津]){1,6}$|随[诊访]|复[诊查]|医[师生]|药[师渣汁液]|签[名字]|日期|患处|上药|诸药|以上|混匀|过筛|备用|炼蜜|^分$|^水$|^去[皮心核节芦毛油壳尖刺足翅头瓤]|^[带连留][皮心核节壳须]|^[大小]者|^\w{1,2}[的者]$|^[黄白黑红]色|余药|[研捣轧碾磨].?[成细碎]|不麻|麻[味感]|审[核方查]|请|帮|检查|看看|这[个张]|是否|可以|能否|问题|安全|谢谢|[吗呢]$|\b(?:decoct\w*|boil\w*|take|taken|daily|water|meals?|morning|evening|divided|for|check|review|safe|warm|times)\b'
  # Takes a weight, and is no herb.
  measured: '(?:体重|重|蛋白|定量|总量|合计|总计|共计|下降|减轻|增加|消瘦|饮酒|白酒|食盐|主食|评分|[加清用冷温开]水|^水|每袋|weight|weighs|weighing|total|wt)[约为达]?$'
  # Leaves the dose open upwards.
  more: '^以上$|^起$|递[增加]|渐[增加]|[加增]量|[加增]大|量不限|不限量|不效再|再服|续服.?剂|不拘|次量|[双两二三]倍|用生|生[品用的]|\b(?:or more|at least|titrate\w*|as needed|prn)\b'
  # Beside a count of packets, it makes that a rate.
  period: '[午晨早睡]|^[^后连]*(?:[日天夜晚合并同混加]|小时|一起)[^后]*$'
  # After a number of days, it shows that they are not how long the packets last.
  not_course: '^(?:[之以]?[后前]|内?复[诊查]|随|为|1|一)'
  # A name with a footnote after it.
  noted: '(?P<name>.{2,6}?)(?:先煎|后下|包煎|另煎|冲服|同煎|煎汤代水|煎服)'
  # Foods, which a list of names may go on from.
  food: '[喜嗜爱常多少忌禁][食吃]|^忌|过食|进食'
  # The last character of a likely herb name.
  herb_like: '[草花叶根皮子仁藤参石果实枝木香壳虫蛇粉胶砂莲兰芝菇菌黄乌附苓芪术芍蒿茶角骨甲]$'
  # A herb named in such a stretch is not being given.
  not_given: '过敏|不耐受|[忌勿禁]|避免|停[用服]|曾|既往|不宜|中毒|服.{1,10}后|\b(?:allerg\w+|avoid|after|previously)\b'
  allergy: '过敏|不耐受|\ballerg'
  denial: '[不无勿未免非]|否认|\b(?:no|not|never|without|denies)\b'
  question: '[?？]|[吗嗎呢]|是否|能否|可否|能不能|可不可以|为什么|為什麼|怎[么麼]|如何|\b(?:why|what|how|can|could|should)\b'
  # A route named beside these belongs to something other than the list.
  aside: '另|配合|嘱|药渣|渣|同时|并|兼|可|热水|温水|[三末]煎|膏药|药膏|膏$|软膏|乳膏|曾|既往|外院|改|后|\b(?:also|cream|ointment|dregs)\b'
