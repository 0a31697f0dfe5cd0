# Wordings that say several findings at once. The findings stand on the left.
恶寒 发热: [寒热, 发冷发热, 发冷发烧]
呕吐 腹泻: [吐泻, 上吐下泻, 吐利]
舌象正常 脉平: [舌脉正常, 舌脉如常]
