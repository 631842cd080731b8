title: Mapping
