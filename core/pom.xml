<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.foresolve</groupId>
    <artifactId>foresolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foresolve-core</artifactId>
  <description>Problems, learning and decisions, on the JDK alone</description>

  <dependencies>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jgrapht</groupId>
      <artifactId>jgrapht-core</artifactId>
      <version>1.5.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
