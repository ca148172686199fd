<?xml version="1.0" encoding="UTF-8"?>
<!-- Only names the libraries of Oracle.java, which needs Java 25 and is run from source. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>panda</groupId>
  <artifactId>panda-minestom</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>net.minestom</groupId>
      <artifactId>minestom</artifactId>
      <version>2026.08.28-26.2</version>
    </dependency>
  </dependencies>
</project>
