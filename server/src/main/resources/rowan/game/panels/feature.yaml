title: Panels
