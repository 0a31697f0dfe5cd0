# Appetite and thirst.
- {name: 食少, en: poor appetite, source: [memory],
   synonyms: [纳呆, 纳差, 纳少, 纳减, 纳欠佳, 纳不香, 纳不佳, 纳谷不香, 纳谷不馨, 纳食不香, 纳食减少, 纳食欠佳, 纳食不佳, 纳食差, 纳钝, 纳欠, 纳食少, 纳较差, 食欲不振, 食欲减退, 食欲下降, 食欲差, 食欲欠佳, 食欲不佳, 不思饮食, 不欲饮食, 不欲食, 不思食, 不想吃饭, 不能食, 不思纳谷, 胃口差, 胃口不好, 胃纳差, 胃纳不佳, 胃纳欠佳, 胃呆, 没胃口, 饮食减少, 饮食欠佳, 饮食不佳, 饮食少思, 饮食不振, 饮食差, 食量减少, 食欲不香, 食不知味, 食减, 吃不下]}
- {name: 厌食, en: aversion to food, broader: [食少], source: [memory],
   synonyms: [恶食, 恶闻食臭, 恶闻食气, 拒食]}
- {name: 厌油腻, en: aversion to greasy food, source: [memory],
   synonyms: [厌油, 厌食油腻, 厌恶油腻, 恶油腻]}
- {name: 消谷善饥, en: rapid hunger, excludes: [食少], source: [memory],
   synonyms: [多食易饥, 多食善饥, 多食, 易饥, 善饥, 食欲亢进, 食欲旺盛, 容易饿]}
- {name: 饥不欲食, en: hunger without appetite, broader: [食少], source: [memory],
   synonyms: [似饥不欲食, 似饥不食, 知饥不欲食, 知饥不食, 饥而不欲食, 饥而不食]}
- {name: 口干, en: dry mouth, source: [memory],
   synonyms: [口燥, 口中干燥, 口舌干燥, 口干燥, 口干舌燥, 嘴干]}
- {name: 口渴, en: thirst, broader: [口干], source: [memory],
   synonyms: [渴, 口渴欲饮, 欲饮, 思饮, 喜饮, 渴欲饮水, 口微渴, 微渴, 作渴]}
- {name: 口渴多饮, en: thirst with heavy drinking, broader: [口渴], source: [memory],
   synonyms: [多饮, 口渴引饮, 烦渴引饮, 烦渴多饮, 大渴引饮, 大渴多饮, 渴而引饮, 渴而多饮, 大渴, 口大渴, 饮水多, 饮水量多, 饮不解渴]}
- {name: 烦渴, en: vexing thirst, broader: [口渴], source: [memory]}
- {name: 渴喜冷饮, en: thirst for cold drinks, broader: [口渴], excludes: [喜热饮], source: [memory],
   synonyms: [渴喜凉饮, 渴欲冷饮, 渴欲凉饮, 渴思冷饮, 渴思凉饮, 口渴喜冷饮, 口渴喜凉饮, 口渴欲冷饮, 口渴欲凉饮, 口渴思冷饮, 口渴思凉饮, 喜冷饮, 喜凉饮, 欲冷饮, 欲凉饮, 思冷饮, 思凉饮, 喜饮冷, 喜喝凉水, 喜饮凉水, 渴欲饮冷]}
- {name: 喜热饮, en: preference for hot drinks, source: [memory],
   synonyms: [渴喜热饮, 口渴喜热饮, 喜温饮, 喜喝热水, 喜热食, 喜饮热水, 喜热饮食]}
- {name: 渴不欲饮, en: thirst without wish to drink, excludes: [口渴多饮], source: [memory],
   synonyms: [口渴不欲饮, 口渴不多饮, 口渴不思饮, 口渴不欲多饮, 口渴不喜饮, 口干不欲饮, 口干不多饮, 口干不思饮, 口干不欲多饮, 口干不喜饮, 渴不多饮, 渴不思饮, 渴不欲多饮, 渴不喜饮, 渴而不欲饮, 渴而不多饮, 渴而不思饮, 渴而不欲多饮, 渴而不喜饮, 口干而不欲饮, 口干而不多饮, 口干而不思饮, 口干而不欲多饮, 口干而不喜饮, 不欲饮, 不多饮, 不思饮, 饮水不多]}
- {name: 但欲漱水不欲咽, en: wish to rinse but not swallow, broader: [渴不欲饮], source: [memory],
   synonyms: [漱水不欲咽]}
- {name: 口不渴, en: absence of thirst, excludes: [口渴], source: [memory],
   synonyms: [不渴, 口和, 口中和, 口不干渴]}
