<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.foresolve</groupId>
    <artifactId>foresolve</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>foresolve-spark</artifactId>
  <description>Fronts, trainings and decisions on Apache Spark</description>

  <properties>
    <test.jvm.options>--add-opens java.base/sun.nio.ch=ALL-UNNAMED --add-opens java.base/sun.util.calendar=ALL-UNNAMED</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.foresolve</groupId>
      <artifactId>foresolve-cli</artifactId>
      <version>${project.version}</version>
      <!-- Spark has its own Parquet reader and logger, which these would displace. -->
      <exclusions>
        <exclusion>
          <groupId>blue.strategic.parquet</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <!-- Nothing here exports to ONNX. -->
        <exclusion>
          <groupId>org.tribuo</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-mllib_2.13</artifactId>
      <version>4.3.0</version>
      <scope>provided</scope>
    </dependency>
    <!-- Maven would pick an older one, on which Spark SQL fails. -->
    <dependency>
      <groupId>org.scala-lang</groupId>
      <artifactId>scala-library</artifactId>
      <version>2.13.18</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/foresolve-spark.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <!-- Every executor fetches the jar, so it leaves out what Spark has, and solvers for other systems than Linux. -->
                <excludes>
                  <exclude>*:commons-*</exclude>
                  <exclude>com.google.ortools:ortools-darwin-*</exclude>
                  <exclude>com.google.ortools:ortools-win32-*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>*:jna-platform</artifact>
                  <excludes>
                    <exclude>META-INF/*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.foresolve.spark.Submit</mainClass>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The jars that the tests' master and workers start from. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/spark.classpath</outputFile>
              <excludeGroupIds>org.foresolve,com.google.ortools,net.java.dev.jna,info.picocli,de.siegmar,org.snakeyaml,tools.jackson</excludeGroupIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The tests submit the packaged jar, so they run after it is made. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
        <configuration>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
