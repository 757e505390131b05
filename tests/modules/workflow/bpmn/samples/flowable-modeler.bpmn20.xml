<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:flowable="http://flowable.org/bpmn" xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:omgdc="http://www.omg.org/spec/DD/20100524/DC" typeLanguage="http://www.w3.org/2001/XMLSchema" expressionLanguage="http://www.w3.org/1999/XPath" targetNamespace="http://www.flowable.org/processdef">
  <process id="purchase" name="采购审批" isExecutable="true">
    <documentation>条件直接写在任务的连线上，驳回后由发起人调整。</documentation>
    <startEvent id="begin" name="开始" flowable:initiator="applyUser" flowable:formFieldValidation="true"></startEvent>
    <userTask id="first" name="科长审批" flowable:assignee="${taskUser}">
      <extensionElements>
        <modeler:initiator-can-complete xmlns:modeler="http://flowable.org/modeler"><![CDATA[false]]></modeler:initiator-can-complete>
      </extensionElements>
    </userTask>
    <userTask id="adjust" name="调整申请" flowable:assignee="${applyUser}"></userTask>
    <exclusiveGateway id="size"></exclusiveGateway>
    <userTask id="second" name="处长审批" flowable:candidateGroups="directors"></userTask>
    <endEvent id="done" name="结束"></endEvent>
    <sequenceFlow id="sid-1" sourceRef="begin" targetRef="first"></sequenceFlow>
    <sequenceFlow id="sid-2" name="驳回" sourceRef="first" targetRef="adjust">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${!pass}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-3" name="同意" sourceRef="first" targetRef="size">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${pass}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-4" sourceRef="size" targetRef="second">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${amount > 50000}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-5" sourceRef="size" targetRef="done">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${amount <= 50000}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-6" name="同意" sourceRef="second" targetRef="done">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${pass}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-7" name="驳回" sourceRef="second" targetRef="adjust">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${!pass}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-8" name="再次提交" sourceRef="adjust" targetRef="first">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${pass}]]></conditionExpression>
    </sequenceFlow>
    <sequenceFlow id="sid-9" name="放弃" sourceRef="adjust" targetRef="done">
      <conditionExpression xsi:type="tFormalExpression"><![CDATA[${!pass}]]></conditionExpression>
    </sequenceFlow>
  </process>
  <bpmndi:BPMNDiagram id="BPMNDiagram_purchase">
    <bpmndi:BPMNPlane bpmnElement="purchase" id="BPMNPlane_purchase">
      <bpmndi:BPMNShape bpmnElement="begin" id="BPMNShape_begin">
        <omgdc:Bounds height="30.0" width="30.0" x="90.0" y="150.0"></omgdc:Bounds>
      </bpmndi:BPMNShape>
    </bpmndi:BPMNPlane>
  </bpmndi:BPMNDiagram>
</definitions>
