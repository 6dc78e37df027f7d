# yaml-language-server: $schema=../schema.json
languages:
  it:
    name: Italiano
