<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-celwright">
    <comment>Celwright project</comment>
    <comment xml:lang="ja">Celwright プロジェクト</comment>
    <comment xml:lang="zh_CN">Celwright 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="celwright"/>
    <glob pattern="*.celw"/>
  </mime-type>
</mime-info>
