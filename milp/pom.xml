<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.foresolve</groupId>
    <artifactId>foresolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foresolve-milp</artifactId>
  <description>Linear and mixed-integer models and tours, on OR-Tools</description>

  <dependencies>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.ortools</groupId>
      <artifactId>ortools-java</artifactId>
      <version>9.15.6755</version>
    </dependency>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
