<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>rowan</groupId>
    <artifactId>rowan-parent</artifactId>
    <version>0.2.0-SNAPSHOT</version>
  </parent>

  <artifactId>modules</artifactId>
  <description>The built-in game modules, whole, so that `rowan module copy` can write one out.</description>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <targetPath>modules</targetPath>
        <excludes>
          <exclude>pom.xml</exclude>
          <exclude>target/**</exclude>
        </excludes>
      </resource>
    </resources>
  </build>
</project>
