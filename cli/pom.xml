<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.foresolve</groupId>
    <artifactId>foresolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foresolve-cli</artifactId>
  <description>The foresolve command</description>

  <dependencies>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-simd</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-milp</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <!-- Keeps the Parquet reader from complaining on standard error that it has no logger. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>1.7.33</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
