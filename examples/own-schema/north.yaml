name: north
machines:
  - {id: press-1, kind: Press, firmware: "1.10", force: 2.5}
  - {id: oven-1, kind: Oven, firmware: 2.0.4, temperature: 450}
