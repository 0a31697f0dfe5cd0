# What lost blood looks like, wherever it comes from.
- {name: 血色鲜红, en: bright red blood, kind: look, broader: [出血], source: [memory],
   synonyms: [血色红, 血色深红, 血色鲜, 出血鲜红, 出血色红, 出血色鲜红, 衄血鲜红, 衄血色红, 衄血色鲜红],
   ask: 血是鲜红的吗？, ask_en: "Is the blood bright red?"}
- {name: 血色紫暗, en: dark blood, kind: look, broader: [出血], source: [memory],
   synonyms: [血色暗, 血色暗红, 血色紫黑, 血色紫黯, 血色紫红, 血色黯, 出血紫暗, 出血色暗],
   ask: 血色发暗吗？, ask_en: "Is the blood dark?"}
- {name: 血色淡, en: pale blood, kind: look, broader: [出血], source: [memory],
   synonyms: [血色淡红, 血色浅淡, 出血色淡],
   ask: 血色淡吗？, ask_en: "Is the blood pale?"}
- {name: 出血量多, en: heavy bleeding, kind: look, broader: [出血], source: [memory],
   synonyms: [大出血, 大量出血, 出血不止, 血出如涌]}
- {name: 反复出血, en: recurrent bleeding, kind: look, broader: [出血], source: [memory],
   synonyms: [慢性出血]}
- {name: 吐衄, en: vomiting blood and nosebleed, kind: look, broader: [吐血, 鼻衄], source: [memory]}
- {name: 分泌物臭秽, en: foul discharge, kind: sound, source: [memory],
   synonyms: [气味臭秽, 气味腥臭, 气味恶臭, 气味秽臭, 臭秽, 腥臭, 恶臭, 秽臭, 有臭气, 有臭味]}
- {name: 血色淡暗, en: pale dusky blood, kind: look, broader: [血色淡], source: [memory],
   synonyms: [血色暗淡, 血色淡黯]}
- {name: 吐血鲜红, en: vomiting bright red blood, broader: [吐血, 血色鲜红], source: [memory],
   synonyms: [吐血色红, 吐血色鲜红]}
- {name: 吐血紫暗, en: vomiting dark blood, broader: [吐血, 血色紫暗], source: [memory],
   synonyms: [吐血色暗, 吐血色紫暗]}
