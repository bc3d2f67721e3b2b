tags: [x, -,]
