# A small stand-in for the chart that the vendor would publish.
apiVersion: v2
name: analyser
version: 2.4.0
