<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rowan</groupId>
    <artifactId>rowan-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>world-content</artifactId>
  <description>The bundled worlds, as Flyway files that use only the public world API.</description>
</project>
