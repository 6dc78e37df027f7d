# yaml-language-server: $schema=../schema.json
languages:
  de:
    name: Deutsch
