id: https://setpoint.dev/linkml/margo/catalog
name: margo-catalog
annotations: {patterns: ecmascript}
description: What an application catalogue shows about an application.
prefixes:
  linkml: https://w3id.org/linkml/
default_range: string
imports:
  - linkml:types

classes:
  ApplicationMetadata:
    description: An application's name, version and catalogue entry.
    attributes:
      name:
        description: The name shown to people.
        required: true
      description:
        description: What the application does.
      version:
        description: The application's version, which is also the tag of its package.
        required: true
      catalog:
        description: The application's catalogue entry.
        range: Catalog
        required: true
  Catalog:
    description: An application's catalogue entry.
    attributes:
      application:
        description: How the application is presented.
        range: Listing
      author:
        description: The people who wrote the application.
        range: Author
        multivalued: true
      organization:
        description: The organisations that publish the application.
        range: Organization
        multivalued: true
        required: true
        minimum_cardinality: 1
  Listing:
    description: The texts, files and links that present an application.
    attributes:
      descriptionFile:
        description: The package's file with the long description.
      icon:
        description: The package's file with the icon.
      licenseFile:
        description: The package's file with the licence.
      releaseNotes:
        description: The package's file with the release notes.
      site:
        description: The application's web site.
      tagline:
        description: The application in one line.
      tags:
        description: Words to find the application by.
        multivalued: true
  Author:
    description: A person who wrote an application.
    attributes:
      name:
        description: The person's name.
      email:
        description: The person's email address.
        pattern: .*@[a-z0-9.-]*
        annotations:
          expected: an email address
          hint: write it like `name@example.com`
  Organization:
    description: An organisation that publishes an application.
    attributes:
      name:
        description: The organisation's name.
        required: true
      site:
        description: The organisation's web site.
