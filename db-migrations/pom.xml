<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rowan</groupId>
    <artifactId>rowan-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>db-migrations</artifactId>
  <description>The kernel: the tables, functions and rules that every game has.</description>
</project>
