apiVersion: v1
kind: Secret
metadata:
  name: analyser
stringData:
  LINE: {{ quote .Values.site.line }}
  HERTZ: {{ quote .Values.sampling.hertz }}
  STORE_PASSWORD: {{ quote .Values.store.password }}
