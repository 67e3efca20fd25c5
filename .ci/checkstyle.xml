<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is Spotless' job. These are the faults and habits that a formatter cannot see. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileLength"><property name="max" value="500"/></module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="OneTopLevelClass"/>
    <module name="MethodLength"><property name="max" value="90"/></module>
    <module name="MethodName"/>
    <module name="TypeName">
      <property name="format" value="^(?!Abstract|Default[A-Z])[A-Z][A-Za-z0-9]*(?&lt;!Utils|Util|Helper|Manager)$"/>
    </module>
    <module name="TodoComment"><property name="format" value="\b(TO[D]O|FIX[M]E)\b"/></module>
  </module>
</module>
