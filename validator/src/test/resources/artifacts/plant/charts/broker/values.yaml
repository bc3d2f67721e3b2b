enabled: true
port: 1883
