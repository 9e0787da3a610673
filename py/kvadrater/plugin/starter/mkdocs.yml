site_name: My course
theme:
  name: mkdocs
  highlightjs: false # the theme would fetch it from another host
use_directory_urls: false # so that the built site also works from a folder
strict: true

plugins:
  - search
  - kvadrater:
      storage: STORAGE # readers' work is saved under this name, so never change it
      libraries: [] # for the playground: any of numpy, matplotlib and sympy

markdown_extensions: [admonition, pymdownx.superfences]

nav:
  - Lesson 1: index.md
  - Playground: playground.md
  - For teachers: teachers.md
