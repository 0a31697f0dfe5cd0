# Shorthand that is spelt out before a note is read. Patterns are over lower-case, half-width text.
# A rule with `describes` counts only where a description of that part follows.
- {pattern: '(?<![\w/.-])t(?::| -| )(?: ?slt?\.)?', means: 'tongue:', describes: 舌}
- {pattern: '(?<![\w/.-])p(?::| -| )(?: ?slt?\.)?(?! ?(?:long [dgy]|\w+ (?:needl|exerc|stim|diet|body|course)))', means: 'pulse:', describes: 脉}
- {pattern: '(?:^|(?<=[,;:.] )|(?<=\n))\(-\)(?= ?[a-z])', means: 'no '}
- {pattern: '(?<![\w/])w/o(?!\w)', means: without}
- {pattern: '(?<![\w/])w/(?!\w)', means: with}
- {pattern: '(?<![\w/])(?:c/o|c/c)(?!\w)', means: complains of}
- {pattern: '(?<![\w/])(?:h/o|hx of)(?!\w)', means: history of}
- {pattern: '(?:, ?|(?<![a-z]))(?:esp(?:\.|(?= )|ecially)|particularly|more so)', means: ' especially'}
- {pattern: '(?<![a-z])slt?(?:\.(?= [a-z])|(?= [a-z]))', means: slightly}
- {pattern: '(?<![a-z])(?:bilat|b/l)(?:\.(?= [a-z])|(?![a-z]))', means: bilateral}
- {pattern: '(?<=[a-z] )&(?= [a-z])', means: and}
- {pattern: '(?<=[a-z])’(?=[a-z])', means: "'"}
- {pattern: '(?<=尿糖)[ :]?\(?\+{1,4}\)?', means: 阳性}
# Older and regional forms of characters.
- {pattern: '(?<=[脉象细弦而濡昏])沈|沈(?=[细弦迟紧缓滑涩弱数微伏实重困])', means: 沉}
- {pattern: 脇, means: 胁}
- {pattern: 衂, means: 衄}
- {pattern: 痺, means: 痹}
- {pattern: 岀, means: 出}
- {pattern: '(?<=反)覆', means: 复}
- {pattern: '(?<=神)智', means: 志}
