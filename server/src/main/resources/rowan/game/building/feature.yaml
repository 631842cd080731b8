title: Building
