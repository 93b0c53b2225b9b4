<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.foresolve</groupId>
    <artifactId>foresolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foresolve-testkit</artifactId>
  <description>What the tests of several modules share</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <version>5.14.5</version>
    </dependency>
  </dependencies>
</project>
