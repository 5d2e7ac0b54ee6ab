<TextureAtlas imagePath="art.png">
<SubTexture name="f1" x="2" y="3" width="20" height="10" rotated="true" frameX="-5" frameY="-7" frameWidth="32" frameHeight="32" pivotX="2" pivotY="8"/>
<SubTexture name="f2" x="0" y="0" width="8" height="8"/>
</TextureAtlas>
