# Herbs that are not given together. Each rule holds in both directions, and a name covers its
# processed forms. Two herbs on the same side are no pair.

- verse: &clashes {zh: 十八反, en: the eighteen clashes}
  one: {herbs: [川乌, 制川乌, 草乌, 制草乌, 附子, 天雄, 关白附, 雪上一枝蒿, 草乌叶]}
  other:
    herbs: [半夏, 法半夏, 姜半夏, 清半夏, 瓜蒌, 瓜蒌子, 炒瓜蒌子, 瓜蒌皮, 天花粉, 川贝母, 浙贝母, 平贝母, 伊贝母, 湖北贝母, 白蔹, 白及]
  source: [chp2020, review-notes]
- verse: *clashes
  one: {herbs: [甘草, 炙甘草]}
  other: {herbs: [海藻, 京大戟, 红大戟, 甘遂, 芫花]}
  source: [chp2020]
- verse: *clashes
  one: {herbs: [藜芦]}
  other: {herbs: [人参, 人参叶, 红参, 西洋参, 党参, 丹参, 玄参, 苦参, 北沙参, 南沙参, 细辛, 白芍, 赤芍]}
  source: [chp2020]
# The pharmacopoeia does not list these; some hospitals do.
- verse: *clashes
  one: {herbs: [藜芦]}
  other: {herbs: [太子参, 明党参]}
  severity: review
  source: [review-notes]

- verse: &fears {zh: 十九畏, en: the nineteen fears}
  one: {herbs: [硫黄, 三棱]}
  other: {herbs: [芒硝, 玄明粉]}
  source: [chp2020]
- {verse: *fears, one: {herbs: [狼毒]}, other: {herbs: [密陀僧]}, source: [chp2020]}
- {verse: *fears, one: {herbs: [巴豆, 巴豆霜]}, other: {herbs: [牵牛子]}, source: [chp2020]}
- {verse: *fears, one: {herbs: [丁香, 母丁香]}, other: {herbs: [郁金]}, source: [chp2020]}
- {verse: *fears, one: {herbs: [肉桂]}, other: {herbs: [赤石脂]}, source: [chp2020]}
- {verse: *fears, one: {herbs: [人参, 人参叶, 红参]}, other: {herbs: [五灵脂]}, source: [chp2020, review-notes]}
- {verse: *fears, one: {herbs: [水银]}, other: {herbs: [砒霜, 砒石]}, source: [classic-pairs]}
- {verse: *fears, one: {herbs: [川乌, 制川乌, 草乌, 制草乌]}, other: {herbs: [犀角]}, source: [classic-pairs]}
