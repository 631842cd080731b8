<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rowan</groupId>
    <artifactId>rowan-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>importer</artifactId>
  <description>Turns the area files of CircleMUD, tbaMUD, ROM and Merc into content files.</description>

  <dependencies>
    <!-- For its text decoder. -->
    <dependency>
      <groupId>rowan</groupId>
      <artifactId>protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
