site:
  line: ""
sampling:
  hertz: 1000
store:
  password: ""
