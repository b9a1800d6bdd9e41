# Build it in this folder, with `mkdocs build` or `mkdocs serve`.
site_name: Figures in a page
theme:
  name: material
  font: false
  palette:
    - scheme: default
      toggle: {icon: material/brightness-7, name: Go dark}
    - scheme: slate
      toggle: {icon: material/brightness-4, name: Go light}
markdown_extensions:
  - admonition
  - gridglow.markdown: {style: house.style}
