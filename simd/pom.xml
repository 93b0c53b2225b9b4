<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.foresolve</groupId>
    <artifactId>foresolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foresolve-simd</artifactId>
  <description>Vector API kernels for the networks</description>

  <properties>
    <test.jvm.options>--add-modules jdk.incubator.vector</test.jvm.options>
    <!-- The compiler's warning about an incubating module has no switch, so warnings cannot be errors here. -->
    <warnings.option>-Xlint:all</warnings.option>
    <additionalJOption>--add-modules=jdk.incubator.vector</additionalJOption>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <arg>--add-modules=jdk.incubator.vector</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
