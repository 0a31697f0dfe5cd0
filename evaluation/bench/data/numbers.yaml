# For the numeric check of a premise: the numbers that a problem's words stand for,
words: {
  five: [5], six: [6], seven: [7], eight: [8], nine: [9], ten: [10], eleven: [11], twelve: [12], fifteen: [15],
  twenty: [20], thirty: [30], forty: [40], fifty: [50], hundred: [100], thousand: [1000], million: [1000000],
  two: [2], twice: [2], double: [2], three: [3], thrice: [3], triple: [3], four: [4], half: [0.5, 2],
  third: [3], quarter: [0.25, 4, 25], fourth: [4], fifth: [5], sixth: [6], eighth: [8], dozen: [12],
  week: [7, 5], weeks: [7, 5], month: [30], months: [12], year: [12, 52, 365], years: [12], hour: [60, 3600],
  hours: [60, 24], minutes: [60], seconds: [60, 3600], day: [24], days: [7, 24], feet: [12], inches: [12],
  km: [1000, 3600, 5, 18], kmph: [1000, 3600, 5, 18], degrees: [90, 180, 360], angle: [90, 180, 360], dice: [6, 36]}
# and those that a formula may use unannounced.
common: [0, 0.5, 1, 2, 3, 4, 10, 100]
# Regular expressions for a problem in which a quantity may well be below zero.
signed: ['(?:^|[^\w)\s])\s*[-−]\s*\d', 'negative|below|minus|temperature|coordinate|slope|root|change|profit|loss|net\b|differ', '[=^]']
