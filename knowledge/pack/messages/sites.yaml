# Where a finding is. A site may be several of these in a row.
左: {zh: 左, en: left}
右: {zh: 右, en: right}
两侧: {zh: 两侧, en: both sides}
两: {zh: 两, en: both}
寸: {zh: 寸, en: cun}
关: {zh: 关, en: guan}
尺: {zh: 尺, en: chi}
舌尖: {zh: 舌尖, en: tip}
舌边: {zh: 舌边, en: edges}
舌中: {zh: 舌中, en: centre}
舌根: {zh: 舌根, en: root}
