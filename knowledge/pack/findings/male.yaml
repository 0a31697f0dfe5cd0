# Sexual function and the male organs.
- {name: 遗精, en: seminal emission, sex: male, source: [memory],
   synonyms: [失精, 遗泄]}
- {name: 梦遗, en: emission with dreams, sex: male, broader: [遗精], source: [memory],
   synonyms: [梦中遗精, 梦泄]}
- {name: 滑精, en: emission without dreams, sex: male, broader: [遗精], source: [memory],
   synonyms: [无梦而遗, 无梦遗精, 精滑, 精液自出]}
- {name: 阳痿, en: impotence, sex: male, source: [memory],
   synonyms: [阳萎, 阳事不举, 勃起困难, 勃起障碍, 勃起不坚, 勃起功能障碍, 举而不坚]}
- {name: 早泄, en: premature ejaculation, sex: male, source: [memory],
   synonyms: [射精过快]}
- {name: 性欲减退, en: low libido, source: [memory],
   synonyms: [性欲低下, 性欲淡漠, 性欲下降, 性欲冷淡, 性冷淡, 性功能减退]}
- {name: 不育, en: male infertility, sex: male, source: [memory],
   synonyms: [不育症]}
- {name: 阴囊潮湿, en: damp scrotum, sex: male, source: [memory],
   synonyms: [阴囊湿痒, 阴囊湿疹, 阴囊湿冷, 阴汗]}
- {name: 睾丸痛, en: testicular pain, sex: male, broader: [疼痛], source: [memory],
   synonyms: [睾丸疼痛, 睾丸胀痛, 睾丸坠胀, 睾丸肿痛, 睾丸坠痛, 痛引睾丸]}
