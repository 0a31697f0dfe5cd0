none: {zh: 资料库中没有能回答这个问题的内容。, en: Nothing in the library answers this question.}
